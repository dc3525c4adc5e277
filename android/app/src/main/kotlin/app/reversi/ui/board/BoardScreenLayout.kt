package app.reversi.ui.board

import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.layout.Layout
import androidx.compose.ui.layout.Measurable
import androidx.compose.ui.layout.MeasureResult
import androidx.compose.ui.layout.MeasureScope
import androidx.compose.ui.layout.Placeable
import androidx.compose.ui.unit.Constraints
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp

private val Margin = 8.dp
private val LeastPanelHeight = 66.dp

/** Holds the coach's two sentences, with their link and their line. */
private val ExplanationHeight = 204.dp

/** The board gives way to an explanation only down to this share of the window's height. */
private const val LEAST_BOARD_SHARE = 0.4f
private val LeastSideWidth = 280.dp
private val GreatestSideWidth = 520.dp

/**
 * Sizes the board from the window and the font scale alone, so that nothing moves as the game goes on. The panel
 * takes what is left: under the board in a tall window, and beside it in a wide one.
 */
@Composable
fun BoardScreenLayout(
    gap: Dp,
    hasTimeline: Boolean,
    modifier: Modifier,
    header: @Composable () -> Unit,
    board: @Composable () -> Unit,
    status: @Composable () -> Unit,
    panel: @Composable () -> Unit,
    controls: @Composable () -> Unit,
) {
    Layout(listOf(header, board, status, panel, controls), modifier) { slots, window ->
        val parts = slots.map { it.single() }.let { Parts(it[0], it[1], it[2], it[3], it[4]) }
        val isWide = window.maxWidth > window.maxHeight * 1.1f
        if (isWide) {
            sideBySide(
                parts,
                window.maxWidth,
                window.maxHeight,
            )
        } else {
            stacked(parts, gap.roundToPx(), hasTimeline, window.maxWidth, window.maxHeight)
        }
    }
}

private class Parts(
    val header: Measurable,
    val board: Measurable,
    val status: Measurable,
    val panel: Measurable,
    val controls: Measurable,
)

private fun MeasureScope.stacked(parts: Parts, gap: Int, hasTimeline: Boolean, width: Int, height: Int): MeasureResult {
    val margin = Margin.roundToPx()
    // A tablet is too square for a board of its whole width and a useful panel.
    val column = minOf(width, maxOf(480.dp.roundToPx(), (height * 0.58f).toInt()))
    val (header, status, controls) = listOf(parts.header, parts.status, parts.controls).map { it.measureAcross(column) }
    val free = (height - header.height - status.height - controls.height - 2 * gap).coerceAtLeast(0)
    val leastPanel = minOf((LeastPanelHeight * fontScale).roundToPx(), free / 4)
    val wantedPanel = if (hasTimeline) (ExplanationHeight * fontScale).roundToPx() else 0
    val wantedSide = maxOf(free - wantedPanel, (height * LEAST_BOARD_SHARE).toInt())
    val side = minOf(column - 2 * margin, free - leastPanel, wantedSide).coerceAtLeast(0)
    val board = parts.board.measure(Constraints.fixed(side, side))
    val panel = parts.panel.measure(Constraints.fixed(column, free - side))
    return layout(width, height) {
        val x = (width - column) / 2
        header.place(x, 0)
        board.place((width - side) / 2, header.height + gap)
        placeDownward(x, header.height + side + 2 * gap, status, panel, controls)
    }
}

private fun MeasureScope.sideBySide(parts: Parts, width: Int, height: Int): MeasureResult {
    val margin = Margin.roundToPx()
    val side = minOf(
        height - 2 * margin,
        maxOf(width - LeastSideWidth.roundToPx(), width / 2) - margin,
    ).coerceAtLeast(0)
    val column = (width - side - margin).coerceIn(0, GreatestSideWidth.roundToPx())
    val (header, status, controls) = listOf(parts.header, parts.status, parts.controls).map { it.measureAcross(column) }
    val free = (height - header.height - status.height - controls.height - margin).coerceAtLeast(0)
    val board = parts.board.measure(Constraints.fixed(side, side))
    val panel = parts.panel.measure(Constraints.fixed(column, free))
    return layout(width, height) {
        val x = (width - side - column + margin) / 2
        header.place(x + side, 0)
        board.place(x, (height - side) / 2)
        placeDownward(x + side, header.height + margin, status, panel, controls)
    }
}

private fun Measurable.measureAcross(width: Int) = measure(Constraints.fixedWidth(width))

private fun Placeable.PlacementScope.placeDownward(x: Int, top: Int, vararg parts: Placeable) {
    var y = top
    for (part in parts) {
        part.place(x, y)
        y += part.height
    }
}
