package app.reversi.ui.board

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.FlowRow
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.unit.dp
import app.reversi.core.SceneBanner
import app.reversi.core.SceneCardTone
import app.reversi.core.SceneResult
import app.reversi.ui.ButtonRow
import app.reversi.ui.page.Figures
import app.reversi.ui.page.cardSurface
import app.reversi.ui.page.spokenAs
import app.reversi.ui.theme.BoardColors
import app.reversi.ui.theme.InTone

/** The end of a game. Its figures and graph have their places before they are known. */
@Composable
fun ResultCard(banner: SceneBanner, result: SceneResult, isDense: Boolean, modifier: Modifier) =
    InTone(if (result.isWin) SceneCardTone.HERO else SceneCardTone.PLAIN) {
        val type = MaterialTheme.typography
        val graph = @Composable {
            result.graph?.let { LeadSketch(it, hasScale = !isDense, Modifier.height(if (isDense) 32.dp else 52.dp)) }
        }
        val offer = @Composable { banner.link?.let { ButtonRow(listOf(it), height = 40.dp) } }
        Column(
            modifier.fillMaxWidth().cardSurface().padding(horizontal = 14.dp, vertical = if (isDense) 4.dp else 10.dp),
            Arrangement.SpaceEvenly,
        ) {
            Headline(banner.title.orEmpty(), result, if (isDense) type.headlineSmall else type.headlineLarge)
            if (result.figures.isNotEmpty()) {
                val style = if (isDense) type.titleMedium else type.titleLarge
                Figures(result.figures, style, Modifier.padding(vertical = 2.dp).spokenAs(result.spoken))
            }
            // A short panel may show no more than the next step.
            if (isDense) offer() else graph()
            Text(banner.body, style = type.bodyMedium)
            if (isDense) graph() else offer()
        }
    }

@Composable
private fun Headline(title: String, result: SceneResult, style: TextStyle) {
    val type = MaterialTheme.typography
    val colors = MaterialTheme.colorScheme
    FlowRow(Modifier.fillMaxWidth(), Arrangement.SpaceBetween, itemVerticalAlignment = Alignment.CenterVertically) {
        Text(title, Modifier.padding(end = 8.dp).semantics { heading() }, fontWeight = FontWeight.Bold, style = style)
        result.change?.let { change ->
            // The figures' element speaks for this too.
            val speech = Modifier.clearAndSetSemantics {
                if (result.figures.isEmpty()) contentDescription = result.spoken
            }
            val ink = if (result.isWin) BoardColors.Best else colors.onSurface
            val isBeside = LocalDensity.current.fontScale <= 1.3f
            Column(speech, horizontalAlignment = if (isBeside) Alignment.End else Alignment.Start) {
                Text(change.value, color = ink, style = type.titleMedium)
                Text(change.caption, color = colors.onSurfaceVariant, style = type.labelMedium)
            }
        }
    }
}
