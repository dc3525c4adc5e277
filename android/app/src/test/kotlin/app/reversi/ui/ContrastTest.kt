package app.reversi.ui

import androidx.compose.material3.ColorScheme
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.luminance
import app.reversi.ui.theme.BannerTints
import app.reversi.ui.theme.BoardColors
import app.reversi.ui.theme.DarkBannerTints
import app.reversi.ui.theme.DarkColors
import app.reversi.ui.theme.DiscColors
import app.reversi.ui.theme.LightBannerTints
import app.reversi.ui.theme.LightColors
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Test

/** Every text colour against each background that it is drawn on, by the WCAG formula. */
class ContrastTest {
    @Test
    fun `text is legible in the light theme`() = assertLegible(pairings(LightColors, LightBannerTints))

    @Test
    fun `text is legible in the dark theme`() = assertLegible(pairings(DarkColors, DarkBannerTints))

    @Test
    fun `text is legible on the board`() = with(BoardColors) {
        assertLegible(listOf(Label to Frame, Score to FeltCentre, Score to FeltEdge))
        assertLegible(listOf(NumberOnBlack to DiscColors.Black.lit, NumberOnWhite to DiscColors.White.shaded))
    }

    @Test
    fun `the formula gives its known values`() {
        assertEquals(21f, contrast(Color.Black, Color.White), 0.01f)
        assertEquals(4.48f, contrast(Color(0xFF777777), Color.White), 0.01f)
    }

    private fun pairings(scheme: ColorScheme, banners: BannerTints) = with(scheme) {
        val backgrounds = listOf(surface, surfaceContainer, surfaceContainerHigh, primaryContainer)
        listOf(onSurface, onSurfaceVariant, primary, error).flatMap { ink -> backgrounds.map { ink to it } } + listOf(
            onPrimary to primary,
            onPrimaryContainer to primaryContainer,
            onSecondaryContainer to secondaryContainer,
            onErrorContainer to errorContainer,
            inverseOnSurface to inverseSurface,
            inversePrimary to inverseSurface,
            banners.pass.content to banners.pass.container,
            banners.coach.content to banners.coach.container,
            banners.coach.content to surfaceContainer,
            onErrorContainer to surfaceContainer,
            onPrimaryContainer to surfaceContainer,
        )
    }

    private fun assertLegible(pairings: List<Pair<Color, Color>>) = pairings.forEach { (ink, background) ->
        assertTrue("$ink on $background is ${contrast(ink, background)}:1", contrast(ink, background) >= 4.5f)
    }

    private fun contrast(one: Color, other: Color): Float {
        val (darker, lighter) = listOf(one, other).map { it.luminance() + 0.05f }.sorted()
        return lighter / darker
    }
}
