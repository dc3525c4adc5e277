package app.reversi.ui.board

import androidx.compose.animation.core.Animatable
import androidx.compose.animation.core.LinearEasing
import androidx.compose.animation.core.tween
import androidx.compose.foundation.Canvas
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.unit.dp
import app.reversi.ui.theme.BoardColors
import app.reversi.ui.theme.DiscColors
import kotlin.math.abs
import kotlin.math.cos
import kotlin.random.Random

private const val CELEBRATION_MILLIS = 2200
private const val PIECES = 56

private val PieceColors = listOf(BoardColors.Best, Color.White, BoardColors.LastMove, DiscColors.Black.lit)

/**
 * Small discs that are thrown up and fall, at the moment of a win. They take no touch, and the system's "Remove
 * animations" removes them.
 */
@Composable
fun Celebration(isWon: Boolean) {
    var isCelebrated by remember { mutableStateOf(isWon) }
    val time = remember { Animatable(1f) }
    LaunchedEffect(isWon) {
        val isNew = isWon && !isCelebrated
        isCelebrated = isWon
        time.snapTo(if (isNew) 0f else 1f)
        if (isNew) time.animateTo(1f, tween(CELEBRATION_MILLIS, easing = LinearEasing))
    }
    Canvas(Modifier.fillMaxSize()) {
        if (time.value > 0f && time.value < 1f) repeat(PIECES) { drawPiece(it, time.value) }
    }
}

private fun DrawScope.drawPiece(index: Int, time: Float) {
    val random = Random(index)
    val across = (random.nextFloat() - 0.5f) * 1.5f * time
    val down = 2.2f * time * time - (0.9f + 1.4f * random.nextFloat()) * time
    val radius = (4 + 4 * random.nextFloat()).dp.toPx()
    val width = radius * abs(cos(time * (8 + 14 * random.nextFloat()))).coerceAtLeast(0.15f)
    drawOval(
        PieceColors[index % PieceColors.size],
        Offset(size.width * (0.5f + across) - width, size.height * (0.65f + down) - radius),
        Size(2 * width, 2 * radius),
        alpha = ((1 - time) * 4).coerceAtMost(1f),
    )
}
