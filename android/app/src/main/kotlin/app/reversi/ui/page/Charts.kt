package app.reversi.ui.page

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.background
import androidx.compose.foundation.clickable
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.FlowRow
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.material3.ColorScheme
import androidx.compose.material3.Icon
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.CornerRadius
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.Brush
import androidx.compose.ui.graphics.Path
import androidx.compose.ui.graphics.StrokeCap
import androidx.compose.ui.graphics.StrokeJoin
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.drawscope.Stroke
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import app.reversi.core.SceneBar
import app.reversi.core.SceneBars
import app.reversi.core.SceneChart
import app.reversi.core.SceneIcon
import app.reversi.core.SceneStrength
import app.reversi.ui.LocalSend
import app.reversi.ui.board.GraphScale
import app.reversi.ui.board.inGraphArea
import app.reversi.ui.board.yOf
import app.reversi.ui.theme.Costliest
import app.reversi.ui.theme.Icons

@Composable
fun ChartCard(chart: SceneChart) {
    val colors = MaterialTheme.colorScheme
    val type = MaterialTheme.typography
    Column(Modifier.fillMaxWidth().cardSurface().semantics(mergeDescendants = true) {}.padding(14.dp)) {
        Column(Modifier.spokenAs(chart.spoken)) {
            Eyebrow(chart.label)
            Text(chart.value, style = type.headlineLarge)
            if (chart.heights.size > 1) {
                Row(Modifier.padding(vertical = 6.dp).height(108.dp)) {
                    GraphScale(chart.scale)
                    Canvas(Modifier.fillMaxSize()) { inGraphArea { drawChart(chart, colors) } }
                }
            }
        }
        chart.detail?.let { Text(it, color = colors.onSurfaceVariant, style = type.bodyMedium) }
    }
}

private fun DrawScope.drawChart(chart: SceneChart, colors: ColorScheme) {
    val spots = chart.heights.mapIndexed { index, it -> Offset(size.width * index / chart.heights.lastIndex, yOf(it)) }
    val line = Path().apply {
        moveTo(spots.first().x, spots.first().y)
        spots.drop(1).forEach { lineTo(it.x, it.y) }
    }
    val area = Path().apply {
        addPath(line)
        lineTo(size.width, size.height)
        lineTo(0f, size.height)
    }
    for (y in chart.scale.map { yOf(it.height) }) {
        drawLine(colors.outlineVariant, Offset(0f, y), Offset(size.width, y), 0.75.dp.toPx())
    }
    drawPath(area, Brush.verticalGradient(listOf(0.3f, 0.04f).map { colors.primary.copy(alpha = it) }))
    drawPath(line, colors.primary, style = Stroke(2.5.dp.toPx(), cap = StrokeCap.Round, join = StrokeJoin.Round))
    drawCircle(colors.surfaceContainer, 6.5.dp.toPx(), spots.last())
    drawCircle(colors.primary, 4.5.dp.toPx(), spots.last())
}

@Composable
fun BarsCard(bars: SceneBars) {
    Column(Modifier.fillMaxWidth().cardSurface().padding(top = 14.dp, bottom = 8.dp)) {
        Eyebrow(bars.label, Modifier.padding(horizontal = 14.dp).semantics { heading() })
        bars.bars.forEach { Bar(it) }
    }
}

@Composable
private fun Bar(bar: SceneBar) {
    val send = LocalSend.current
    val colors = MaterialTheme.colorScheme
    val type = MaterialTheme.typography
    val action = bar.action
    val element = when (action) {
        null -> Modifier.semantics(mergeDescendants = true) {}
        else -> Modifier.clickable(role = Role.Button) { send(action) }.heightIn(min = 48.dp)
    }
    Row(element.padding(horizontal = 14.dp, vertical = 6.dp), Arrangement.spacedBy(10.dp), Alignment.CenterVertically) {
        Column(Modifier.weight(1f), Arrangement.spacedBy(4.dp)) {
            FlowRow(Modifier.fillMaxWidth(), Arrangement.SpaceBetween) {
                Text(bar.label, Modifier.padding(end = 8.dp), style = type.titleSmall)
                Text(bar.value, color = colors.onSurfaceVariant, style = type.bodyMedium)
            }
            val fill = if (bar.isLongest) Costliest else colors.primary
            Box(Modifier.fillMaxWidth().height(10.dp).background(colors.surfaceContainerHighest, CircleShape)) {
                val length = bar.fraction.toFloat().coerceIn(0.03f, 1f)
                Box(Modifier.fillMaxWidth(length).fillMaxHeight().background(fill, CircleShape))
            }
        }
        if (action != null) Icon(Icons.of(SceneIcon.NEXT), null, Modifier.size(18.dp), colors.onSurfaceVariant)
    }
}

/** Rising bars. Those not reached are thin as well as pale. */
@Composable
fun StrengthBars(strength: SceneStrength) {
    val colors = MaterialTheme.colorScheme
    Canvas(Modifier.size(38.dp, 24.dp)) {
        val pitch = size.width / strength.total
        repeat(strength.total) { index ->
            val isFilled = index < strength.filled
            val width = pitch * if (isFilled) 0.7f else 0.45f
            val height = size.height * (index + 2) / (strength.total + 1)
            drawRoundRect(
                if (isFilled) colors.primary else colors.outlineVariant,
                Offset(pitch * (index + 0.5f) - width / 2, size.height - height),
                Size(width, height),
                CornerRadius(width / 2),
            )
        }
    }
}
