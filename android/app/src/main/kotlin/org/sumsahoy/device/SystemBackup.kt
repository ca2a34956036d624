package org.sumsahoy.device

import android.app.backup.BackupAgentHelper
import android.app.backup.FullBackupDataOutput
import android.content.Context
import android.os.Build
import android.os.ParcelFileDescriptor
import java.io.DataInputStream
import java.io.File
import java.io.FileInputStream

/** From Android 9 on, the rules in `res/xml` allow a direct transfer and nothing else. Android 8 has no such rule. */
internal val transferMayBeCloud: Boolean get() = Build.VERSION.SDK_INT < Build.VERSION_CODES.P

/** The system runs [SystemBackup] without the core, so the core's word is kept as a file. */
private val Context.backupPermit: File get() = noBackupFilesDir.resolve("backup-allowed")

internal fun Context.allowSystemBackup(on: Boolean) {
    // On a full disk this leaves backups off, and the core asks again at the next launch.
    runCatching { if (on) backupPermit.createNewFile() else backupPermit.delete() }
}

/** Android's own copying of the app's files, by the rules in `res/xml`. */
class SystemBackup : BackupAgentHelper() {
    override fun onFullBackup(data: FullBackupDataOutput) {
        if (!transferMayBeCloud || backupPermit.exists()) super.onFullBackup(data)
    }

    /** Android 12 and later hold a restore to the cloud's rules too, and would drop what Android 8 was let to copy. */
    override fun onRestoreFile(
        data: ParcelFileDescriptor,
        size: Long,
        destination: File,
        type: Int,
        mode: Long,
        mtime: Long,
    ) {
        if (type != TYPE_FILE || !destination.canonicalFile.startsWith(filesDir.canonicalFile)) {
            return super.onRestoreFile(data, size, destination, type, mode, mtime)
        }
        // The next file follows in the same pipe, so it stays open.
        val bytes = ByteArray(size.toInt()).also(DataInputStream(FileInputStream(data.fileDescriptor))::readFully)
        destination.parentFile?.mkdirs()
        destination.writeBytes(bytes)
    }
}
