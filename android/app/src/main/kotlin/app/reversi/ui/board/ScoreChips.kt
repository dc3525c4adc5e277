package app.reversi.ui.board

import androidx.compose.animation.animateColorAsState
import androidx.compose.foundation.Canvas
import androidx.compose.foundation.background
import androidx.compose.foundation.border
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.material3.MaterialTheme
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import app.reversi.core.SceneChip
import app.reversi.ui.OneLine
import app.reversi.ui.theme.BoardColors

@Composable
fun ScoreChips(chips: List<SceneChip>, height: Dp, modifier: Modifier = Modifier) {
    Row(modifier, Arrangement.spacedBy(8.dp)) {
        for (chip in chips) ScoreChip(chip, height, Modifier.weight(1f))
    }
}

/** The side to move has a ring and bolder type as well as a tint. */
@Composable
private fun ScoreChip(chip: SceneChip, height: Dp, modifier: Modifier) {
    val colors = MaterialTheme.colorScheme
    val type = MaterialTheme.typography
    val fill by animateColorAsState(if (chip.isActive) colors.primaryContainer else colors.surfaceContainer)
    val ring by animateColorAsState(if (chip.isActive) colors.primary else colors.primary.copy(alpha = 0f))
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
        // On its patch of felt, each disc shows in either theme.
        Canvas(Modifier.size(height - 12.dp).background(BoardColors.FeltCentre, CircleShape)) {
            drawDisc(chip.disc.turn, radius = 0.37f)
        }
        val weight = if (chip.isActive) FontWeight.Bold else FontWeight.Normal
        val ink = if (chip.isActive) colors.onPrimaryContainer else Color.Unspecified
        OneLine(chip.name, type.titleMedium.copy(fontWeight = weight), Modifier.weight(1f), ink)
        OneLine(chip.count.toString(), type.titleLarge.copy(fontFeatureSettings = "tnum"), color = ink)
    }
}
