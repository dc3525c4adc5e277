package app.reversi.ui.board

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.layout.aspectRatio
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.CornerRadius
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.graphics.drawscope.inset
import app.reversi.core.SceneThumbnail
import app.reversi.ui.theme.DiscColors
import app.reversi.ui.theme.LocalFelt
import app.reversi.ui.theme.felt

/** A small picture of a position, with flat discs that stay clear at any size. */
@Composable
fun Thumbnail(thumbnail: SceneThumbnail, modifier: Modifier) {
    val felt = thumbnail.color?.felt ?: LocalFelt.current
    Canvas(modifier.aspectRatio(1f)) {
        val frame = size.width * 0.035f
        val square = (size.width - 2 * frame) / SQUARES_ACROSS
        drawRoundRect(felt.frame, cornerRadius = CornerRadius(frame * 2))
        inset(frame) {
            drawRoundRect(felt.centre, cornerRadius = CornerRadius(frame))
            for (at in (1 until SQUARES_ACROSS).map { it * square }) {
                drawLine(felt.grid, Offset(at, 0f), Offset(at, size.height), square * 0.05f)
                drawLine(felt.grid, Offset(0f, at), Offset(size.width, at), square * 0.05f)
            }
            thumbnail.cells.forEachIndexed { index, cell ->
                val middle = Offset(index % SQUARES_ACROSS + 0.5f, index / SQUARES_ACROSS + 0.5f) * square
                if (cell == 'X') drawCircle(DiscColors.Black.shaded, square * 0.42f, middle)
                if (cell == 'O') drawCircle(DiscColors.White.lit, square * 0.42f, middle)
            }
        }
    }
}
