package app.reversi.ui.board

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.selection.selectable
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Surface
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.isTraversalGroup
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.semantics.stateDescription
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import app.reversi.core.SceneTimeline
import app.reversi.core.SceneTimelineMove
import app.reversi.ui.IconControl
import app.reversi.ui.LocalSend
import app.reversi.ui.fitted

private val LeastMoveWidth = 56.dp

/** The graph, over the strip of moves. Its height never changes. */
@Composable
fun Timeline(timeline: SceneTimeline, graphHeight: Dp, stripHeight: Dp, modifier: Modifier) {
    Surface(modifier, MaterialTheme.shapes.large, MaterialTheme.colorScheme.surfaceContainer) {
        Column {
            LeadGraph(timeline.graph, Modifier.height(graphHeight).padding(start = 12.dp, top = 4.dp))
            Row(Modifier.height(stripHeight), verticalAlignment = Alignment.CenterVertically) {
                IconControl(timeline.first)
                MoveStrip(timeline, Modifier.weight(1f))
                IconControl(timeline.last)
            }
        }
    }
}

/** As many moves as fit, with the current one in the middle. Each has a place of the same width. */
@Composable
private fun MoveStrip(timeline: SceneTimeline, modifier: Modifier) {
    val cursor = timeline.graph.cursor
    BoxWithConstraints(
        modifier.semantics {
            contentDescription = timeline.movesLabel
            isTraversalGroup = true
        },
    ) {
        val room = (maxWidth / (LeastMoveWidth * LocalDensity.current.fontScale)).toInt().coerceAtLeast(1)
        val count = minOf(if (room % 2 == 0) room - 1 else room, timeline.moves.size)
        val first = (cursor - count / 2).coerceIn(0, timeline.moves.size - count)
        val bold = MaterialTheme.typography.labelMedium.copy(fontWeight = FontWeight.Bold)
        val style = fitted(bold, timeline.moves.map { it.label }, maxWidth / count - 6.dp)
        Row {
            for (index in first..<first + count) {
                StripMove(timeline.moves[index], index == cursor, style, Modifier.weight(1f))
            }
        }
    }
}

@Composable
private fun StripMove(move: SceneTimelineMove, isCurrent: Boolean, style: TextStyle, modifier: Modifier) {
    val send = LocalSend.current
    val colors = MaterialTheme.colorScheme
    val ink = when {
        isCurrent -> colors.onPrimary
        move.isError -> colors.error
        else -> colors.onSurfaceVariant
    }
    Box(
        modifier
            .fillMaxHeight()
            .clip(CircleShape)
            .selectable(isCurrent, role = Role.Button) { send(move.action) }
            .semantics {
                contentDescription = move.spoken
                move.verdict?.let { stateDescription = it }
            },
    ) {
        Box(
            Modifier
                .align(Alignment.Center)
                .fillMaxWidth()
                .fillMaxHeight(0.72f)
                .background(if (isCurrent) colors.primary else Color.Transparent, CircleShape)
                .clearAndSetSemantics {},
            Alignment.Center,
        ) {
            val weight = if (isCurrent || move.isError) FontWeight.Bold else FontWeight.Medium
            Text(move.label, color = ink, fontWeight = weight, style = style, maxLines = 1, softWrap = false)
        }
    }
}
