package app.reversi.ui.board

import androidx.compose.ui.geometry.CornerRadius
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.Brush
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.text.TextMeasurer
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.drawText
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.unit.IntOffset
import androidx.compose.ui.unit.dp
import app.reversi.core.SceneBoard
import app.reversi.ui.theme.Felt
import kotlin.math.roundToInt

const val SQUARES_ACROSS = 8

/** Where the squares lie on a board [side] pixels wide. Each is a whole number of pixels, so the grid is crisp. */
class BoardGeometry(side: Int, board: SceneBoard) {
    private val frameShare = if (board.columnLabels.isEmpty()) 0.018f else 0.042f
    val square = (side * (1 - 2 * frameShare)).toInt() / SQUARES_ACROSS
    val felt = square * SQUARES_ACROSS
    val frame = (side - felt) / 2

    fun topLeft(index: Int) =
        IntOffset(frame + index % SQUARES_ACROSS * square, frame + index / SQUARES_ACROSS * square)
}

/** Draws the frame, its coordinates, the felt and the grid. */
fun DrawScope.drawEmptyBoard(board: SceneBoard, colors: Felt, measurer: TextMeasurer) {
    val geometry = BoardGeometry(size.width.roundToInt(), board)
    val frame = geometry.frame.toFloat()
    val felt = geometry.felt.toFloat()
    val line = { index: Int -> frame + index * geometry.square }

    drawRoundRect(colors.frame, cornerRadius = CornerRadius(size.width * 0.035f))
    drawRoundRect(
        Brush.radialGradient(
            listOf(colors.centre, colors.edge),
            center,
            (felt * 0.75f).coerceAtLeast(1f),
        ),
        Offset(frame, frame),
        Size(felt, felt),
        CornerRadius(size.width * 0.012f),
    )
    val hairline = 1.dp.toPx().toInt().coerceAtLeast(1).toFloat()
    for (at in (1 until SQUARES_ACROSS).map(line)) {
        drawLine(colors.grid, Offset(at, frame), Offset(at, frame + felt), hairline)
        drawLine(colors.grid, Offset(frame, at), Offset(frame + felt, at), hairline)
    }
    // The four points of a tournament board, which set off the corner regions.
    for (x in listOf(2, 6)) {
        for (y in listOf(2, 6)) drawCircle(colors.grid, geometry.square * 0.055f, Offset(line(x), line(y)))
    }

    val middle = { index: Int -> line(index) + geometry.square / 2f }
    val label = { text: String, at: Offset -> drawCentred(measurer, text, at, frame * 0.66f, colors.label) }
    board.columnLabels.forEachIndexed { index, text -> label(text, Offset(middle(index), frame * 0.47f)) }
    board.rowLabels.forEachIndexed { index, text -> label(text, Offset(frame / 2, middle(index))) }
}

/** Text on the board is sized by the board, not by the font scale, since its squares cannot grow. */
fun DrawScope.drawCentred(measurer: TextMeasurer, text: String, at: Offset, height: Float, color: Color) {
    val layout = measurer.measure(text, TextStyle(fontSize = height.toDp().toSp(), fontWeight = FontWeight.Medium))
    drawText(layout, color, at - Offset(layout.size.width / 2f, layout.size.height / 2f))
}
