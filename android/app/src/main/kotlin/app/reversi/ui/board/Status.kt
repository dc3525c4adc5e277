package app.reversi.ui.board

import androidx.compose.animation.core.animateFloatAsState
import androidx.compose.animation.core.tween
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.material3.MaterialTheme
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.CustomAccessibilityAction
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.customActions
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.unit.dp
import app.reversi.core.DiscColor
import app.reversi.core.SceneBoardScreen
import app.reversi.core.SceneMove
import app.reversi.ui.LocalSend
import app.reversi.ui.OneLine
import app.reversi.ui.lineHeight

/** Compose throws at one more. Two elements hold any position's moves, since at least two squares are taken. */
private const val MOST_ACTIONS = 31

private val StatusGap = 4.dp

@Composable
private fun statusStyle(hasDetail: Boolean) =
    with(MaterialTheme.typography) { if (hasDetail) titleMedium else titleSmall }

@Composable
fun statusHeight(hasDetail: Boolean) = lineHeight(statusStyle(hasDetail)) + StatusGap +
    if (hasDetail) lineHeight(MaterialTheme.typography.bodyMedium) else 0.dp

/** One line, or two. Without the detail, it leaves a short panel to the coach's words. */
@Composable
fun Status(screen: SceneBoardScreen, hasDetail: Boolean) =
    StatusLines(screen, statusStyle(hasDetail), hasDetail, Modifier.padding(bottom = StatusGap))

/** The status, under a disc that turns over to show whose move it is if there is room for one. */
@Composable
fun LargeStatus(screen: SceneBoardScreen, hasDisc: Boolean, modifier: Modifier) {
    val mover = screen.chips.firstOrNull { it.isActive || it.isWinner }?.disc ?: DiscColor.BLACK
    val turn by animateFloatAsState(mover.turn, tween(300))
    Column(modifier.padding(vertical = 8.dp), Arrangement.spacedBy(8.dp), Alignment.CenterHorizontally) {
        if (hasDisc) DiscOnFelt(Modifier.size(60.dp)) { turn }
        StatusLines(screen, MaterialTheme.typography.headlineSmall.copy(fontWeight = FontWeight.Medium), true, Modifier)
    }
}

/**
 * For a screen reader the lines are one element, whose actions play the legal moves. When there are too many, the
 * second line becomes an element of its own and takes the rest.
 */
@Composable
private fun StatusLines(screen: SceneBoardScreen, style: TextStyle, hasDetail: Boolean, modifier: Modifier) {
    val moves = screen.board.squares.mapNotNull { it.legal }
    val overflow = moves.drop(MOST_ACTIONS)
    val label = screen.board.legalMovesLabel
    Column(
        modifier.fillMaxWidth().padding(horizontal = 4.dp).listOfMoves(label, moves.take(MOST_ACTIONS)),
        horizontalAlignment = Alignment.CenterHorizontally,
    ) {
        OneLine(screen.status, style)
        if (hasDetail || overflow.isNotEmpty()) {
            OneLine(
                screen.detail,
                MaterialTheme.typography.bodyMedium,
                if (overflow.isEmpty()) Modifier else Modifier.listOfMoves(label, overflow),
                MaterialTheme.colorScheme.onSurfaceVariant,
            )
        }
    }
}

@Composable
private fun Modifier.listOfMoves(label: String, moves: List<SceneMove>): Modifier {
    val send = LocalSend.current
    return semantics(mergeDescendants = true) {
        if (moves.isNotEmpty()) contentDescription = label
        customActions = moves.map { move ->
            CustomAccessibilityAction(move.label) {
                send(move.action)
                true
            }
        }
    }
}
