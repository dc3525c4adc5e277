package app.reversi.ui.theme

import androidx.compose.ui.graphics.Color

/** The board looks the same in both themes, as a real one does. */
object BoardColors {
    val Frame = Color(0xFF0F4530)
    val FeltCentre = Color(0xFF20794F)
    val FeltEdge = Color(0xFF186642)
    val Grid = Color(0xFF0C402A)
    val Label = Color(0xFFA5CDB7)
    val Dot = Color(0xFFBFE6CF)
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
