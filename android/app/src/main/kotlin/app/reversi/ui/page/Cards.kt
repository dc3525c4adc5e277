package app.reversi.ui.page

import androidx.compose.foundation.background
import androidx.compose.foundation.clickable
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.FlowRow
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.selection.toggleable
import androidx.compose.material3.Icon
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.SegmentedButton
import androidx.compose.material3.SegmentedButtonDefaults
import androidx.compose.material3.SingleChoiceSegmentedButtonRow
import androidx.compose.material3.Switch
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.selected
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import app.reversi.core.SceneIcon
import app.reversi.core.SceneLink
import app.reversi.core.SceneRow
import app.reversi.ui.LocalSend
import app.reversi.ui.fitted
import app.reversi.ui.theme.Icons

private val Gap = Arrangement.spacedBy(16.dp)

@Composable
private fun Modifier.card(isSelected: Boolean = false) =
    background(with(MaterialTheme.colorScheme) { if (isSelected) primaryContainer else surfaceContainer })

private fun Modifier.cardPadding(isCompact: Boolean = false) = heightIn(
    min = if (isCompact) 48.dp else 56.dp,
).padding(horizontal = 16.dp, vertical = if (isCompact) 6.dp else 10.dp)

@Composable
fun LinkCard(link: SceneLink, modifier: Modifier, isCompact: Boolean) {
    val send = LocalSend.current
    val colors = MaterialTheme.colorScheme
    // With large text a value at the far end would squeeze the label into a column of letters.
    val isValueBelow = LocalDensity.current.fontScale > 1.3f
    val value = @Composable {
        link.value?.let { Text(it, color = colors.primary, style = MaterialTheme.typography.labelLarge) }
    }
    Row(
        modifier
            .card(link.isSelected)
            .clickable(role = Role.Button) { send(link.action) }
            .semantics { if (link.isSelected) selected = true }
            .cardPadding(isCompact),
        Gap,
        Alignment.CenterVertically,
    ) {
        link.icon?.let { Icon(Icons.of(it), null, tint = colors.primary) }
        Column(Modifier.weight(1f)) {
            LabelAndDetail(link.label, link.detail)
            if (isValueBelow) value()
        }
        if (!isValueBelow) value()
        if (link.isSelected) Icon(Icons.of(SceneIcon.DONE), null, tint = colors.primary)
    }
}

@Composable
fun SwitchCard(row: SceneRow.Switch, modifier: Modifier) {
    val send = LocalSend.current
    Row(
        modifier.card().toggleable(row.isOn, role = Role.Switch) { send(row.action) }.cardPadding(),
        Gap,
        Alignment.CenterVertically,
    ) {
        Column(Modifier.weight(1f)) { LabelAndDetail(row.label, row.detail) }
        Switch(row.isOn, onCheckedChange = null)
    }
}

@Composable
fun ChoiceCard(row: SceneRow.Choice, modifier: Modifier) {
    val send = LocalSend.current
    val colors = MaterialTheme.colorScheme
    BoxWithConstraints(modifier.card().cardPadding()) {
        // Each segment also holds its padding and a tick.
        val labelWidth = maxWidth / row.options.size.coerceAtLeast(1) - 50.dp
        val style = fitted(MaterialTheme.typography.labelLarge, row.options.map { it.label }, labelWidth)
        Column(verticalArrangement = Arrangement.spacedBy(4.dp)) {
            LabelAndDetail(row.label, null)
            SingleChoiceSegmentedButtonRow(Modifier.fillMaxWidth()) {
                row.options.forEachIndexed { index, option ->
                    SegmentedButton(
                        option.isSelected,
                        onClick = { send(option.action) },
                        SegmentedButtonDefaults.itemShape(index, row.options.size),
                        colors = SegmentedButtonDefaults.colors(colors.primaryContainer, colors.onPrimaryContainer),
                    ) { Text(option.label, style = style, maxLines = 1, softWrap = false) }
                }
            }
        }
    }
}

@Composable
fun RecordCard(row: SceneRow.Record, modifier: Modifier) {
    val type = MaterialTheme.typography
    FlowRow(
        modifier.card().clearAndSetSemantics { contentDescription = row.spoken }.cardPadding(),
        Arrangement.SpaceBetween,
        itemVerticalAlignment = Alignment.CenterVertically,
    ) {
        Text(row.label, Modifier.widthIn(min = 72.dp * LocalDensity.current.fontScale), style = type.titleMedium)
        Row(horizontalArrangement = Arrangement.spacedBy(8.dp * LocalDensity.current.fontScale)) {
            for (figure in row.figures) {
                Column(Modifier.widthIn(min = 56.dp), horizontalAlignment = Alignment.CenterHorizontally) {
                    Text(figure.value, style = type.titleLarge)
                    Text(figure.caption, color = MaterialTheme.colorScheme.onSurfaceVariant, style = type.labelMedium)
                }
            }
        }
    }
}

@Composable
private fun LabelAndDetail(label: String, detail: String?) {
    Text(label, style = MaterialTheme.typography.titleMedium)
    detail?.let {
        Text(it, color = MaterialTheme.colorScheme.onSurfaceVariant, style = MaterialTheme.typography.bodyMedium)
    }
}
