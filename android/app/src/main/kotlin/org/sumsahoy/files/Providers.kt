// Documents that another app provides. All of these block, and may throw anything.

package org.sumsahoy.files

import android.content.ContentResolver
import android.net.Uri
import android.provider.DocumentsContract

/** A provider may know only one mode. Plain "w" may keep the end of a longer file, so it needs an empty one. */
internal fun ContentResolver.replace(document: Uri, bytes: ByteArray) {
    val stream = runCatching { openOutputStream(document, "wt") }
        .recoverCatching { openOutputStream(document, "rwt") }
        .getOrElse { if (isEmpty(document)) openOutputStream(document, "w") else throw it }
    checkNotNull(stream).use { it.write(bytes) }
}

/** One with anything in it was there before the dialog, and was chosen to be overwritten. */
internal fun ContentResolver.deleteIfEmpty(document: Uri) {
    if (isEmpty(document)) DocumentsContract.deleteDocument(this, document)
}

private fun ContentResolver.isEmpty(document: Uri): Boolean = readAtMost(document, 1).isEmpty()

/** `readNBytes` came only with Android 13. Room is taken as the file needs it, since [count] may be many megabytes. */
internal fun ContentResolver.readAtMost(document: Uri, count: Int): ByteArray =
    checkNotNull(openInputStream(document)).use { stream ->
        var bytes = ByteArray(minOf(count, maxOf(stream.available(), DEFAULT_BUFFER_SIZE)))
        var length = 0
        while (length < count) {
            val next = stream.read()
            if (next < 0) break
            if (length == bytes.size) bytes = bytes.copyOf(minOf(count, length * 2))
            bytes[length++] = next.toByte()
            length += maxOf(stream.read(bytes, length, bytes.size - length), 0)
        }
        if (length == bytes.size) bytes else bytes.copyOf(length)
    }
