package app.reversi.ui.theme

import androidx.compose.runtime.staticCompositionLocalOf
import androidx.compose.ui.graphics.Color
import app.reversi.core.SceneBoardColor

/** The colours of one board. It looks the same in both themes, as a real one does. */
class Felt(centre: Long, edge: Long, frame: Long, grid: Long, label: Long, dot: Long) {
    val centre = Color(centre)
    val edge = Color(edge)
    val frame = Color(frame)
    val grid = Color(grid)
    val label = Color(label)
    val dot = Color(dot)
}

// All four are about as light as each other, so that discs and marks stand out alike.
private val Green = Felt(0xFF20794F, 0xFF1A6B45, 0xFF0F4530, 0xFF0C402A, 0xFFA5CDB7, 0xFFBFE6CF)
private val Blue = Felt(0xFF2A6DA9, 0xFF235E96, 0xFF153C63, 0xFF143659, 0xFFB1CDE8, 0xFFCDE2F6)
private val Walnut = Felt(0xFF8F6038, 0xFF7E532E, 0xFF4A2F19, 0xFF4B2F17, 0xFFE0C6A8, 0xFFF3DFC6)
private val Slate = Felt(0xFF5F6C78, 0xFF525E69, 0xFF2E363E, 0xFF303840, 0xFFC2CBD4, 0xFFDDE4EA)

val SceneBoardColor.felt
    get() = when (this) {
        SceneBoardColor.GREEN -> Green
        SceneBoardColor.BLUE -> Blue
        SceneBoardColor.WALNUT -> Walnut
        SceneBoardColor.SLATE -> Slate
    }

val LocalFelt = staticCompositionLocalOf { Green }

/** What is drawn on a board of any colour. */
object BoardColors {
    val Score = Color.White
    val Shadow = Color(0x4D02150C)
    val LastMove = Color(0xFFF5821F)
    val NumberOnBlack = Color.White
    val NumberOnWhite = Color(0xFF111412)
    val Best = Color(0xFFFFD24D)
    val Mistake = Color(0xFFFF5A4D)
    val Reply = Color(0xFF8FD3FF)
    val Focus = Color(0xFFD9F0E0)
    val MarkOutline = Color(0xE60A2318)
    val Cursor = Color.White
}

/** One side of a disc: its face from the lit side to the shaded one, and the edge below it. */
class DiscColors(val lit: Color, val shaded: Color, val edge: Color) {
    companion object {
        val Black = DiscColors(lit = Color(0xFF3E4442), shaded = Color(0xFF0D0F0E), edge = Color(0xFF040505))
        val White = DiscColors(lit = Color.White, shaded = Color(0xFFE4E3DA), edge = Color(0xFFB3B4A9))
    }
}
