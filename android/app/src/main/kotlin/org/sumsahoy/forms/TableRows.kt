package org.sumsahoy.forms

import androidx.compose.foundation.background
import androidx.compose.foundation.clickable
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.selection.toggleable
import androidx.compose.material3.Checkbox
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.semantics.text
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.unit.dp
import org.sumsahoy.device.inLanguage
import uniffi.ahoy_core.TableLine

private val TICK_BOX = 48.dp

@Composable
internal fun TableHeadRow(cells: List<String>) {
    Box(Modifier.padding(start = TICK_BOX).semantics(mergeDescendants = true) { heading() }) {
        Cells(cells, FontWeight.Bold)
    }
}

@Composable
internal fun TableLineRow(line: TableLine, press: (id: String) -> Unit) {
    val label = inLanguage(line.label)
    val buttonLabel = inLanguage(line.buttonLabel)
    val fill = with(MaterialTheme.colorScheme) { if (line.on) surfaceContainerHighest else surface }
    Row(Modifier.background(fill, MaterialTheme.shapes.small), verticalAlignment = Alignment.CenterVertically) {
        val tickBox = Modifier.size(TICK_BOX).toggleable(line.on, role = Role.Checkbox) { press(line.id) }
        Box(tickBox.testTag(line.id).semantics { text = label }, Alignment.Center) {
            Checkbox(line.on, onCheckedChange = null)
        }
        val button = Modifier.weight(1f).heightIn(min = TICK_BOX).clickable(role = Role.Button) { press(line.buttonId) }
        Box(button.testTag(line.buttonId).semantics { text = buttonLabel }, Alignment.CenterStart) {
            Column(Modifier.padding(vertical = 4.dp).clearAndSetSemantics {}) {
                Cells(line.cells, FontWeight.Normal)
                if (line.note.isNotEmpty()) Text(inLanguage(line.note), style = MaterialTheme.typography.bodySmall)
            }
        }
    }
}

@Composable
private fun Cells(cells: List<String>, weight: FontWeight) {
    Row(horizontalArrangement = Arrangement.spacedBy(8.dp)) {
        cells.forEach { Text(inLanguage(it), Modifier.weight(1f), fontWeight = weight) }
    }
}
