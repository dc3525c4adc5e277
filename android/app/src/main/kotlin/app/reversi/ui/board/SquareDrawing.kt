package app.reversi.ui.board

import androidx.compose.ui.geometry.CornerRadius
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Rect
import androidx.compose.ui.geometry.RoundRect
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.Brush
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.Path
import androidx.compose.ui.graphics.StrokeCap
import androidx.compose.ui.graphics.StrokeJoin
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.drawscope.Stroke
import androidx.compose.ui.graphics.drawscope.scale
import androidx.compose.ui.text.TextMeasurer
import app.reversi.core.DiscColor
import app.reversi.core.SceneMark
import app.reversi.core.SceneSquare
import app.reversi.core.SceneStep
import app.reversi.ui.theme.BoardColors
import app.reversi.ui.theme.DiscColors
import app.reversi.ui.theme.Felt
import kotlin.math.PI
import kotlin.math.abs
import kotlin.math.cos
import kotlin.math.sin

// Each function here fills a scope the size of one square, and its lengths are shares of that square.

private const val DISC_RADIUS = 0.41f
private const val STEP_RADIUS = 0.31f

/** How far a disc has turned over when it shows this colour: from 0 for black to 1 for white. */
val DiscColor.turn get() = if (this == DiscColor.BLACK) 0f else 1f

private fun colorsAt(turn: Float) = if (turn < 0.5f) DiscColors.Black else DiscColors.White

/** Draws a disc that rises and narrows as it passes its edge. */
fun DrawScope.drawDisc(turn: Float, alpha: Float = 1f, radius: Float = DISC_RADIUS) {
    val angle = turn * PI.toFloat()
    val lift = sin(angle)
    val pixels = (size.width * radius * (1 + 0.14f * lift)).coerceAtLeast(1f)
    val colors = colorsAt(turn)
    val face = center - Offset(0f, pixels * (0.04f + 0.1f * lift))
    scale(scaleX = abs(cos(angle)).coerceAtLeast(0.1f), scaleY = 1f) {
        drawCircle(BoardColors.Shadow, pixels * 1.02f, center + Offset(0f, pixels * 0.11f), alpha)
        drawCircle(colors.edge, pixels, face + Offset(0f, pixels * 0.08f), alpha)
        val light = face - Offset(pixels * 0.35f, pixels * 0.45f)
        drawCircle(Brush.radialGradient(listOf(colors.lit, colors.shaded), light, pixels * 1.5f), pixels, face, alpha)
    }
}

/** Shows on a disc the colour that the pressed move would give it. */
fun DrawScope.drawFlipPreview(mover: DiscColor) = drawCircle(colorsAt(mover.turn).shaded, size.width * 0.22f)

/** Draws all that lies over a square's disc: its number, or the dot or score and the orange mark; and the coach's mark. */
fun DrawScope.drawSigns(square: SceneSquare, felt: Felt, measurer: TextMeasurer) {
    val score = square.legal?.score
    val step = square.step
    when {
        step != null -> drawStep(step, square, felt, measurer)

        score != null && square.legal.isBest -> {
            val pill = Size(size.width * 0.8f, size.width * 0.52f)
            val corner = center - Offset(pill.width / 2, pill.height / 2)
            drawRoundRect(BoardColors.Best, corner, pill, CornerRadius(pill.height / 2))
            drawCentred(measurer, score, center, size.width * 0.33f, BoardColors.NumberOnWhite)
        }

        score != null -> drawCentred(measurer, score, center, size.width * 0.3f, BoardColors.Score)

        square.legal != null && square.mark != SceneMark.REPLY ->
            drawCircle(felt.dot, size.width * 0.115f, alpha = 0.8f)
    }
    if (square.isLastMove && step == null) {
        drawCircle(BoardColors.LastMove, size.width * 0.1f, center - Offset(0f, size.width * 0.015f))
    }
    val mark = square.mark.takeUnless { it == SceneMark.REPLY && step != null }
    mark?.let { drawMark(it, isBesideText = score != null || step != null) }
}

/** A move still to come is a small flat disc with a rim, unlike one on the board. The gold ring replaces a rim. */
private fun DrawScope.drawStep(step: SceneStep, square: SceneSquare, felt: Felt, measurer: TextMeasurer) {
    val color = square.disc ?: step.disc
    val radius = size.width * STEP_RADIUS
    if (square.disc == null) drawCircle(colorsAt(color.turn).shaded, radius, alpha = 0.85f)
    when {
        square.mark == SceneMark.BEST -> Unit
        square.disc == null -> drawCircle(felt.dot, radius, style = Stroke(size.width * 0.03f))
        square.isLastMove -> drawCircle(BoardColors.LastMove, radius, style = Stroke(size.width * 0.06f))
    }
    val ink = if (color == DiscColor.BLACK) BoardColors.NumberOnBlack else BoardColors.NumberOnWhite
    drawCentred(measurer, step.label, center, size.width * 0.4f, ink)
}

fun DrawScope.drawKeyboardCursor() = drawOutlined(frame(0.04f), BoardColors.Cursor, 0.07f)

private fun DrawScope.drawMark(mark: SceneMark, isBesideText: Boolean) {
    // The cross and the triangle would hide a score or a number, so they move to a corner.
    val inMiddle = { draw: DrawScope.() -> Unit ->
        if (isBesideText) scale(0.62f, Offset(size.width * 1.3f, size.width * -0.3f), draw) else draw()
    }
    when (mark) {
        SceneMark.BEST ->
            drawOutlined(Path().apply { addOval(Rect(center, size.width * 0.39f)) }, BoardColors.Best, 0.075f)

        SceneMark.FOCUS -> drawPath(frame(0.06f), BoardColors.Focus, style = Stroke(size.width * 0.035f))

        SceneMark.MISTAKE -> inMiddle {
            val cross = line(0.31f to 0.31f, 0.69f to 0.69f).apply { addPath(line(0.69f to 0.31f, 0.31f to 0.69f)) }
            drawOutlined(cross, BoardColors.Mistake, 0.1f)
        }

        SceneMark.REPLY -> inMiddle {
            val triangle = line(0.5f to 0.26f, 0.74f to 0.68f, 0.26f to 0.68f).apply { close() }
            drawOutlined(triangle, BoardColors.Reply, 0.075f)
        }
    }
}

private fun DrawScope.line(vararg points: Pair<Float, Float>) = Path().apply {
    points.forEachIndexed { index, (x, y) ->
        if (index == 0) moveTo(x * size.width, y * size.width) else lineTo(x * size.width, y * size.width)
    }
}

private fun DrawScope.frame(inset: Float) = Path().apply {
    addRoundRect(RoundRect(Rect(center, size.width * (0.5f - inset)), CornerRadius(size.width * 0.12f)))
}

/** A dark edge keeps a mark clear on felt and on either disc. */
private fun DrawScope.drawOutlined(path: Path, color: Color, width: Float) {
    for ((ink, share) in listOf(BoardColors.MarkOutline to width + 0.04f, color to width)) {
        drawPath(path, ink, style = Stroke(size.width * share, cap = StrokeCap.Round, join = StrokeJoin.Round))
    }
}
