package app.reversi.ui

import androidx.compose.material3.ColorScheme
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.luminance
import app.reversi.core.SceneBoardColor
import app.reversi.core.SceneCardTone
import app.reversi.ui.theme.BannerTints
import app.reversi.ui.theme.BoardColors
import app.reversi.ui.theme.Costliest
import app.reversi.ui.theme.DarkBannerTints
import app.reversi.ui.theme.DarkColors
import app.reversi.ui.theme.DiscColors
import app.reversi.ui.theme.HeroColors
import app.reversi.ui.theme.LightBannerTints
import app.reversi.ui.theme.LightColors
import app.reversi.ui.theme.felt
import app.reversi.ui.theme.inTone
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
    fun `text is legible on cards of every tone`() {
        for ((scheme, tints) in listOf(LightColors to LightBannerTints, DarkColors to DarkBannerTints)) {
            for (tone in SceneCardTone.entries) {
                with(scheme.inTone(tone, tints)) {
                    assertLegible(listOf(onSurface, onSurfaceVariant, primary).map { it to surfaceContainer })
                    assertLegible(listOf(onPrimary to primary, onSecondaryContainer to secondaryContainer))
                }
            }
            assertLegible(listOf(Costliest to scheme.surfaceContainer), least = 3f)
        }
        assertLegible(listOf(BoardColors.Best to HeroColors.surfaceContainer))
    }

    @Test
    fun `text, discs and marks stand out on a board of every colour`() = with(BoardColors) {
        assertLegible(listOf(NumberOnBlack to DiscColors.Black.lit, NumberOnWhite to DiscColors.White.shaded))
        assertLegible(listOf(NumberOnWhite to Best))
        for (felt in SceneBoardColor.entries.map { it.felt }) {
            assertLegible(listOf(felt.label to felt.frame, Score to felt.centre, Score to felt.edge))
            val shapes = listOf(DiscColors.Black.edge, DiscColors.White.shaded, felt.dot, Best, Reply, Focus)
            assertLegible(shapes.flatMap { listOf(it to felt.centre, it to felt.edge) }, least = 3f)
        }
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
            onSurface to secondaryContainer,
            onSurfaceVariant to secondaryContainer,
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

    private fun assertLegible(pairs: List<Pair<Color, Color>>, least: Float = 4.5f) = pairs.forEach { (ink, ground) ->
        assertTrue("$ink on $ground is ${contrast(ink, ground)}:1", contrast(ink, ground) >= least)
    }

    private fun contrast(one: Color, other: Color): Float {
        val (darker, lighter) = listOf(one, other).map { it.luminance() + 0.05f }.sorted()
        return lighter / darker
    }
}
