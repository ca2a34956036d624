package org.sumsahoy.forms

import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.text.KeyboardOptions
import androidx.compose.material3.OutlinedTextField
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.snapshots.SnapshotStateMap
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.text.input.KeyboardCapitalization
import androidx.compose.ui.text.input.KeyboardType
import androidx.compose.ui.text.input.PasswordVisualTransformation
import androidx.compose.ui.text.input.VisualTransformation
import org.sumsahoy.device.inLanguage
import uniffi.ahoy_core.Event

/** What has been typed into a page's fields, by id. The core tidies it, and answers a frame later. */
internal typealias Typing = SnapshotStateMap<String, String>

private val Names = KeyboardOptions(KeyboardCapitalization.Words, autoCorrectEnabled = false)
private val SecretDigits = KeyboardOptions(keyboardType = KeyboardType.NumberPassword)

/** It grows with its text within [lines], and then scrolls. */
@Composable
internal fun FieldRow(
    id: String,
    label: String,
    text: String,
    lines: IntRange,
    typing: Typing,
    send: (Event) -> Unit,
    isPin: Boolean = false,
) {
    OutlinedTextField(
        typing[id] ?: text,
        onValueChange = {
            typing[id] = it
            send(Event.Edit(id, it))
        },
        Modifier.fillMaxWidth().testTag(id),
        label = { Text(inLanguage(label)) },
        visualTransformation = if (isPin) PasswordVisualTransformation() else VisualTransformation.None,
        keyboardOptions = if (isPin) SecretDigits else Names,
        singleLine = lines.last == 1,
        minLines = lines.first,
        maxLines = lines.last,
    )
}
