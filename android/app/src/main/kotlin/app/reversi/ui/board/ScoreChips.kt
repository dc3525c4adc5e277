package app.reversi.ui.board

import androidx.compose.animation.animateColorAsState
import androidx.compose.foundation.Canvas
import androidx.compose.foundation.background
import androidx.compose.foundation.border
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.material3.Icon
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import app.reversi.core.DiscColor
import app.reversi.core.SceneChip
import app.reversi.ui.OneLine
import app.reversi.ui.theme.BoardColors
import app.reversi.ui.theme.Icons
import app.reversi.ui.theme.LocalFelt

@Composable
fun ScoreChips(chips: List<SceneChip>, height: Dp, modifier: Modifier = Modifier) {
    Row(modifier, Arrangement.spacedBy(8.dp)) {
        for (chip in chips) ScoreChip(chip, height, Modifier.weight(1f))
    }
}

/** The side to move has a ring and bolder type as well as a tint. The winner has those and a crown. */
@Composable
private fun ScoreChip(chip: SceneChip, height: Dp, modifier: Modifier) {
    val colors = MaterialTheme.colorScheme
    val type = MaterialTheme.typography
    val isMarked = chip.isActive || chip.isWinner
    val fill by animateColorAsState(if (isMarked) colors.primaryContainer else colors.surfaceContainer)
    val ring by animateColorAsState(if (isMarked) colors.primary else colors.primary.copy(alpha = 0f))
    Row(
        modifier
            .clearAndSetSemantics { contentDescription = chip.spoken }
            .heightIn(min = height)
            .background(fill, CircleShape)
            .border(2.dp, ring, CircleShape)
            .padding(start = 6.dp, end = 16.dp),
        Arrangement.spacedBy(8.dp),
        Alignment.CenterVertically,
    ) {
        Box(Modifier.size(height - 12.dp), Alignment.Center) {
            DiscOnFelt(Modifier.fillMaxSize()) { chip.disc.turn }
            val crown = if (chip.disc == DiscColor.BLACK) BoardColors.Best else BoardColors.NumberOnWhite
            if (chip.isWinner) Icon(Icons.Crown, null, Modifier.fillMaxSize(0.5f), crown)
        }
        val weight = if (isMarked) FontWeight.Bold else FontWeight.Normal
        val ink = if (isMarked) colors.onPrimaryContainer else Color.Unspecified
        OneLine(chip.name, type.titleMedium.copy(fontWeight = weight), Modifier.weight(1f), ink)
        OneLine(chip.count.toString(), type.titleLarge.copy(fontFeatureSettings = "tnum"), color = ink)
    }
}

/** Each count on its side's disc, for a window with no room for chips. The marks are a chip's ring and crown. */
@Composable
fun SmallScore(chips: List<SceneChip>) {
    val colors = MaterialTheme.colorScheme
    val size = with(LocalDensity.current) { 14.dp.toSp() }
    val style = TextStyle(fontSize = size, fontWeight = FontWeight.Bold)
    Row(Modifier.padding(horizontal = 2.dp)) {
        for (chip in chips) {
            val speech = Modifier.clearAndSetSemantics { contentDescription = chip.spoken }
            Box(speech.size(36.dp, 48.dp), Alignment.Center) {
                val ring = if (chip.isActive || chip.isWinner) colors.primary else Color.Transparent
                DiscOnFelt(Modifier.size(36.dp).border(1.5.dp, ring, CircleShape).padding(2.5.dp)) { chip.disc.turn }
                val ink = if (chip.disc == DiscColor.BLACK) BoardColors.NumberOnBlack else BoardColors.NumberOnWhite
                Text(chip.count.toString(), color = ink, style = style)
                if (chip.isWinner) {
                    val badge = Modifier.align(Alignment.TopEnd).size(18.dp).background(BoardColors.Best, CircleShape)
                    Icon(Icons.Crown, null, badge.padding(3.dp), BoardColors.NumberOnWhite)
                }
            }
        }
    }
}

/** On its patch of felt, a disc of either colour shows in either theme. */
@Composable
fun DiscOnFelt(modifier: Modifier, turn: () -> Float) =
    Canvas(modifier.background(LocalFelt.current.centre, CircleShape)) { drawDisc(turn(), radius = 0.37f) }
