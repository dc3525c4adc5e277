package app.reversi.ui.board

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.PaddingValues
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.size
import androidx.compose.material3.Button
import androidx.compose.material3.Icon
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import app.reversi.core.SceneControl
import app.reversi.ui.colors
import app.reversi.ui.fitted
import app.reversi.ui.lineHeight
import app.reversi.ui.sender
import app.reversi.ui.theme.Icons

private val Gap = 6.dp

/** The buttons under a board. Its height is the same whatever they are. */
@Composable
fun ControlBar(controls: List<SceneControl>, verticalPadding: Dp, modifier: Modifier = Modifier) {
    val style = MaterialTheme.typography.labelMedium
    BoxWithConstraints(modifier.height(25.dp + lineHeight(style) + verticalPadding * 2)) {
        val labelWidth = (maxWidth + Gap) / controls.size.coerceAtLeast(1) - Gap - 8.dp
        val labelStyle = fitted(style, controls.map { it.label }, labelWidth)
        Row(horizontalArrangement = Arrangement.spacedBy(Gap)) {
            for (control in controls) {
                Button(
                    control.sender(),
                    Modifier.weight(1f).fillMaxHeight(),
                    enabled = control.isEnabled,
                    shape = MaterialTheme.shapes.large,
                    colors = control.colors(),
                    contentPadding = PaddingValues(),
                ) {
                    Column(
                        verticalArrangement = Arrangement.spacedBy(2.dp),
                        horizontalAlignment = Alignment.CenterHorizontally,
                    ) {
                        control.icon?.let { Icon(Icons.of(it), null, Modifier.size(22.dp)) }
                        Text(control.label, style = labelStyle, maxLines = 1, softWrap = false)
                    }
                }
            }
        }
    }
}
