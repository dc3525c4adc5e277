package app.reversi.ui.board

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.focusable
import androidx.compose.foundation.gestures.detectHorizontalDragGestures
import androidx.compose.foundation.gestures.detectTapGestures
import androidx.compose.foundation.indication
import androidx.compose.foundation.interaction.MutableInteractionSource
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.width
import androidx.compose.material3.ColorScheme
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.ripple
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.remember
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
import androidx.compose.ui.input.key.Key
import androidx.compose.ui.input.key.KeyEventType
import androidx.compose.ui.input.key.key
import androidx.compose.ui.input.key.onKeyEvent
import androidx.compose.ui.input.key.type
import androidx.compose.ui.input.pointer.PointerInputScope
import androidx.compose.ui.input.pointer.pointerInput
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.semantics.ProgressBarRangeInfo
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.progressBarRangeInfo
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.semantics.setProgress
import androidx.compose.ui.text.drawText
import androidx.compose.ui.text.rememberTextMeasurer
import androidx.compose.ui.unit.dp
import app.reversi.core.SceneGraph
import app.reversi.core.SceneGraphTick
import app.reversi.ui.LocalSend
import app.reversi.ui.page.spokenAs
import kotlin.math.roundToInt

private val Inset = 8.dp
private val VerticalInset = 6.dp

/**
 * Who was ahead, move by move. A tap or a drag shows that point, and a screen reader or the arrow keys adjust it like
 * a slider.
 */
@Composable
fun LeadGraph(graph: SceneGraph, modifier: Modifier) {
    val send = LocalSend.current
    val colors = MaterialTheme.colorScheme
    val last = graph.points.lastIndex.coerceAtLeast(1)
    val show = { index: Int -> if (index != graph.cursor) graph.points.getOrNull(index)?.let { send(it.action) } }
    val showAt by rememberUpdatedState<PointerInputScope.(Offset) -> Unit> { touch ->
        val share = (touch.x - Inset.toPx()) / (size.width - 2 * Inset.toPx())
        show((share.coerceIn(0f, 1f) * last).roundToInt())
    }
    val focus = remember { MutableInteractionSource() }
    Row(modifier) {
        GraphScale(graph.scale)
        Canvas(
            Modifier
                .fillMaxSize()
                .pointerInput(Unit) { detectTapGestures { showAt(it) } }
                .pointerInput(Unit) { detectHorizontalDragGestures { change, _ -> showAt(change.position) } }
                .onKeyEvent { event ->
                    val step = when (event.key) {
                        Key.DirectionLeft -> -1
                        Key.DirectionRight -> 1
                        else -> return@onKeyEvent false
                    }
                    if (event.type == KeyEventType.KeyDown) show(graph.cursor + step)
                    true
                }
                .indication(focus, ripple())
                .focusable(interactionSource = focus)
                .semantics {
                    contentDescription = graph.spoken
                    progressBarRangeInfo = ProgressBarRangeInfo(graph.cursor.toFloat(), 0f..last.toFloat(), last - 1)
                    setProgress {
                        show(it.roundToInt())
                        true
                    }
                },
        ) { inGraphArea { drawLead(graph, last, colors, hasCursor = true) } }
    }
}

/** The same graph, only to look at. */
@Composable
fun LeadSketch(graph: SceneGraph, hasScale: Boolean, modifier: Modifier) {
    val colors = MaterialTheme.colorScheme
    Row(modifier.spokenAs(graph.spoken)) {
        if (hasScale) GraphScale(graph.scale)
        Canvas(Modifier.fillMaxSize()) {
            inGraphArea { drawLead(graph, graph.points.lastIndex.coerceAtLeast(1), colors, hasCursor = false) }
        }
    }
}

/** Leaves room for a dot at any edge. */
fun DrawScope.inGraphArea(draw: DrawScope.() -> Unit) = inset(Inset.toPx(), VerticalInset.toPx(), draw)

/** Its text is sized by the graph, which cannot grow. */
@Composable
fun GraphScale(scale: List<SceneGraphTick>) {
    val measurer = rememberTextMeasurer()
    val density = LocalDensity.current
    val style = MaterialTheme.typography.labelSmall.copy(
        MaterialTheme.colorScheme.onSurfaceVariant,
        fontSize = with(density) { 11.dp.toSp() },
        letterSpacing = MaterialTheme.typography.labelMedium.letterSpacing,
    )
    val labels = scale.map { it.height to measurer.measure(it.label, style) }
    val width = with(density) { (labels.maxOfOrNull { (_, text) -> text.size.width } ?: 0).toDp() }
    Canvas(Modifier.fillMaxHeight().width(width)) {
        inset(0f, VerticalInset.toPx()) {
            for ((height, text) in labels) {
                drawText(text, topLeft = Offset(size.width - text.size.width, yOf(height) - text.size.height / 2f))
            }
        }
    }
}

fun DrawScope.yOf(height: Double) = center.y * (1 - height.toFloat())

private fun DrawScope.drawLead(graph: SceneGraph, last: Int, colors: ColorScheme, hasCursor: Boolean) {
    val xOf = { index: Int -> size.width * index / last }
    val spots = graph.points.mapIndexed { index, point -> point.height?.let { Offset(xOf(index), yOf(it)) } }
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
    for (tick in graph.scale) {
        val (y, ink) = yOf(tick.height) to if (tick.height == 0.0) colors.outline else colors.outlineVariant
        drawLine(ink, Offset(0f, y), Offset(size.width, y), 0.75.dp.toPx())
    }
    val dashes = PathEffect.dashPathEffect(floatArrayOf(3.dp.toPx(), 3.5.dp.toPx()))
    drawPath(estimated, colors.primary, style = Stroke(1.5.dp.toPx(), cap = StrokeCap.Round, pathEffect = dashes))
    drawPath(proven, colors.primary, style = Stroke(2.dp.toPx(), cap = StrokeCap.Round, join = StrokeJoin.Round))

    val cursor = xOf(graph.cursor)
    if (hasCursor) {
        drawLine(colors.onSurface, Offset(cursor, 0f), Offset(cursor, size.height), 1.5.dp.toPx(), StrokeCap.Round)
    }
    spots.forEachIndexed { index, spot ->
        if (spot != null && graph.points[index].isKeyMoment) {
            drawCircle(colors.surfaceContainer, 5.5.dp.toPx(), spot)
            drawCircle(colors.error, 4.dp.toPx(), spot)
        }
    }
}
