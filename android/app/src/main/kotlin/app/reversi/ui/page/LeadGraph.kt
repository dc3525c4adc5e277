package app.reversi.ui.page

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.background
import androidx.compose.foundation.gestures.detectHorizontalDragGestures
import androidx.compose.foundation.gestures.detectTapGestures
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.widthIn
import androidx.compose.material3.ColorScheme
import androidx.compose.material3.MaterialTheme
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.rememberUpdatedState
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.graphics.Path
import androidx.compose.ui.graphics.PathEffect
import androidx.compose.ui.graphics.StrokeCap
import androidx.compose.ui.graphics.StrokeJoin
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.drawscope.Stroke
import androidx.compose.ui.graphics.drawscope.inset
import androidx.compose.ui.input.pointer.PointerInputScope
import androidx.compose.ui.input.pointer.pointerInput
import androidx.compose.ui.semantics.ProgressBarRangeInfo
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.progressBarRangeInfo
import androidx.compose.ui.semantics.setProgress
import androidx.compose.ui.unit.dp
import app.reversi.core.SceneGraph
import app.reversi.ui.LocalSend
import app.reversi.ui.OneLine
import app.reversi.ui.lineHeight
import kotlin.math.roundToInt

private val Inset = 12.dp

/** Who was ahead, move by move. A tap or a drag shows that point, and a screen reader adjusts it like a slider. */
@Composable
fun LeadGraph(graph: SceneGraph, modifier: Modifier) {
    val send = LocalSend.current
    val colors = MaterialTheme.colorScheme
    val labelStyle = MaterialTheme.typography.labelMedium.copy(colors.onSurfaceVariant)
    val last = graph.points.lastIndex.coerceAtLeast(1)
    val show = { index: Int -> if (index != graph.cursor) graph.points.getOrNull(index)?.let { send(it.action) } }
    val showAt by rememberUpdatedState<PointerInputScope.(Offset) -> Unit> { touch ->
        val share = (touch.x - Inset.toPx()) / (size.width - 2 * Inset.toPx())
        show((share.coerceIn(0f, 1f) * last).roundToInt())
    }
    Row(modifier.background(colors.surfaceContainer).height(44.dp + lineHeight(labelStyle) * 2)) {
        Column(
            Modifier.fillMaxHeight().widthIn(max = 112.dp).padding(start = Inset).clearAndSetSemantics {},
            Arrangement.SpaceAround,
        ) {
            OneLine(graph.topLabel, labelStyle)
            OneLine(graph.bottomLabel, labelStyle)
        }
        Canvas(
            Modifier
                .fillMaxSize()
                .pointerInput(Unit) { detectTapGestures { showAt(it) } }
                .pointerInput(Unit) { detectHorizontalDragGestures { change, _ -> showAt(change.position) } }
                .clearAndSetSemantics {
                    contentDescription = graph.spoken
                    progressBarRangeInfo = ProgressBarRangeInfo(graph.cursor.toFloat(), 0f..last.toFloat(), last - 1)
                    setProgress {
                        show(it.roundToInt())
                        true
                    }
                },
        ) { inset(Inset.toPx(), 8.dp.toPx()) { drawLead(graph, last, colors) } }
    }
}

private fun DrawScope.drawLead(graph: SceneGraph, last: Int, colors: ColorScheme) {
    val xOf = { index: Int -> size.width * index / last }
    val spots = graph.points.mapIndexed { index, point ->
        point.height?.let { Offset(xOf(index), center.y * (1 - it.toFloat())) }
    }
    val area = Path()
    val proven = Path()
    val estimated = Path()
    var lastLine: Path? = null
    for (index in 1..spots.lastIndex) {
        val from = spots[index - 1]
        val to = spots[index]
        if (from == null || to == null) {
            lastLine = null
            continue
        }
        val line = if (graph.points[index - 1].isExact && graph.points[index].isExact) proven else estimated
        // One unbroken contour keeps the dashes even from move to move.
        if (line !== lastLine) line.moveTo(from.x, from.y)
        line.lineTo(to.x, to.y)
        lastLine = line
        area.moveTo(from.x, center.y)
        listOf(from, to, Offset(to.x, center.y)).forEach { area.lineTo(it.x, it.y) }
    }

    drawPath(area, colors.primary, alpha = 0.18f)
    drawLine(colors.outlineVariant, Offset(0f, center.y), Offset(size.width, center.y), 1.dp.toPx())
    val dashes = PathEffect.dashPathEffect(floatArrayOf(3.dp.toPx(), 3.5.dp.toPx()))
    drawPath(estimated, colors.primary, style = Stroke(1.5.dp.toPx(), cap = StrokeCap.Round, pathEffect = dashes))
    drawPath(proven, colors.primary, style = Stroke(2.dp.toPx(), cap = StrokeCap.Round, join = StrokeJoin.Round))

    val cursor = xOf(graph.cursor)
    drawLine(colors.onSurface, Offset(cursor, 0f), Offset(cursor, size.height), 1.5.dp.toPx(), StrokeCap.Round)
    spots.forEachIndexed { index, spot ->
        if (spot != null && graph.points[index].isKeyMoment) {
            drawCircle(colors.surfaceContainer, 5.5.dp.toPx(), spot)
            drawCircle(colors.error, 4.dp.toPx(), spot)
        }
    }
}
