package app.reversi.ui.theme

import androidx.compose.material3.ColorScheme
import androidx.compose.material3.LocalContentColor
import androidx.compose.material3.MaterialTheme
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.compositeOver
import androidx.compose.ui.graphics.lerp
import app.reversi.core.SceneCardTone

/** The longest bar, in either theme. */
val Costliest = Color(0xFFCC6F1A)

/** Deep green in either theme. */
val HeroColors = DarkColors.copy(
    primary = Color(0xFFB4EBCA),
    onPrimary = Color(0xFF0A3322),
    secondaryContainer = Color(0xFF2A7153),
    onSecondaryContainer = Color.White,
    onSurface = Color.White,
    onSurfaceVariant = Color(0xFFCDE8D5),
    surfaceContainer = Color(0xFF14573B),
    outline = Color(0xFF8FBFA5),
    outlineVariant = Color(0xFF3F7A60),
)

fun ColorScheme.inTone(tone: SceneCardTone, tints: BannerTints) = when (tone) {
    SceneCardTone.PLAIN -> this

    SceneCardTone.HERO -> HeroColors

    SceneCardTone.SUGGESTION -> with(tints.coach) {
        copy(
            primary = lerp(content, Costliest, 0.35f),
            onPrimary = container,
            secondaryContainer = content.copy(alpha = 0.12f).compositeOver(container),
            onSecondaryContainer = content,
            onSurfaceVariant = content,
            surfaceContainer = container,
        )
    }
}

/** Recolours all that is drawn on a card, so that its parts need not know the tone. */
@Composable
fun InTone(tone: SceneCardTone, content: @Composable () -> Unit) {
    val colors = MaterialTheme.colorScheme.inTone(tone, LocalBannerTints.current)
    MaterialTheme(colors) { CompositionLocalProvider(LocalContentColor provides colors.onSurface, content) }
}
