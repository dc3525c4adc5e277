package app.reversi.ui.board

import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.material3.MaterialTheme
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.CustomAccessibilityAction
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.customActions
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import app.reversi.core.SceneBoardScreen
import app.reversi.core.SceneMove
import app.reversi.ui.LocalSend
import app.reversi.ui.OneLine

/** Compose throws at one more. Two elements hold any position's moves, since at least two squares are taken. */
private const val MOST_ACTIONS = 31

/**
 * The two lines under the board. For a screen reader they are one element, whose actions play the legal moves.
 * When there are too many, the second line becomes an element of its own and takes the rest.
 */
@Composable
fun Status(screen: SceneBoardScreen, modifier: Modifier) {
    val moves = screen.board.squares.mapNotNull { it.legal }
    val overflow = moves.drop(MOST_ACTIONS)
    val label = screen.board.legalMovesLabel
    Column(
        modifier.fillMaxWidth().padding(horizontal = 12.dp).listOfMoves(label, moves.take(MOST_ACTIONS)),
        horizontalAlignment = Alignment.CenterHorizontally,
    ) {
        OneLine(screen.status, MaterialTheme.typography.titleMedium)
        OneLine(
            screen.detail,
            MaterialTheme.typography.bodyMedium,
            if (overflow.isEmpty()) Modifier else Modifier.listOfMoves(label, overflow),
            MaterialTheme.colorScheme.onSurfaceVariant,
        )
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
