package app.reversi.ui.board

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.layout.aspectRatio
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.drawscope.inset
import androidx.compose.ui.text.rememberTextMeasurer
import app.reversi.core.SceneBoard
import app.reversi.ui.theme.LocalFelt
import kotlin.math.roundToInt

/** A board to look at. A screen reader meets it as one picture. */
@Composable
fun BoardDiagram(board: SceneBoard, modifier: Modifier = Modifier) {
    val felt = LocalFelt.current
    val measurer = rememberTextMeasurer(cacheSize = 2 * SQUARES_ACROSS)
    Canvas(modifier.aspectRatio(1f), board.spoken) {
        drawEmptyBoard(board, felt, measurer)
        val geometry = BoardGeometry(size.width.roundToInt(), board)
        board.squares.forEachIndexed { index, square ->
            val (x, y) = geometry.topLeft(index)
            inset(x.toFloat(), y.toFloat(), size.width - x - geometry.square, size.height - y - geometry.square) {
                square.disc?.let { drawDisc(it.turn) }
                drawSigns(square, felt, measurer)
            }
        }
    }
}
