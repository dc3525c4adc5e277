package app.reversi.ui.board

import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.safeDrawingPadding
import androidx.compose.foundation.layout.wrapContentHeight
import androidx.compose.foundation.lazy.rememberLazyListState
import androidx.compose.material3.MaterialTheme
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.CustomAccessibilityAction
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.customActions
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import app.reversi.core.BoardScreenView
import app.reversi.ui.LocalSend
import app.reversi.ui.OneLine
import app.reversi.ui.pageKeysScroll

/** A game, a review, a puzzle or a lesson. */
@Composable
fun BoardScreen(screen: BoardScreenView, topBar: @Composable () -> Unit, notice: @Composable () -> Unit) {
    val panelList = rememberLazyListState()
    BoardScreenLayout(
        Modifier.safeDrawingPadding().pageKeysScroll(panelList),
        header = {
            Column {
                topBar()
                ScoreChips(screen.chips, Modifier.padding(horizontal = 8.dp))
            }
        },
        board = { Board(screen.board) },
        status = { Status(screen) },
        panel = {
            Box(contentAlignment = Alignment.BottomCenter) {
                Panel(screen.banner, screen.rows, panelList)
                Box(Modifier.wrapContentHeight(Alignment.Bottom, unbounded = true)) { notice() }
            }
        },
        controls = {
            ControlBar(screen.controls, Modifier.padding(start = 8.dp, top = 4.dp, end = 8.dp, bottom = 8.dp))
        },
    )
}

/** For a screen reader this is also the list of legal moves: its actions play them. */
@Composable
private fun Status(screen: BoardScreenView) {
    val send = LocalSend.current
    val moves = screen.board.squares.mapNotNull { it.legal }
    Column(
        Modifier.fillMaxWidth().padding(start = 12.dp, end = 12.dp, bottom = 8.dp).semantics(mergeDescendants = true) {
            if (moves.isNotEmpty()) contentDescription = screen.board.legalMovesLabel
            customActions = moves.map { move ->
                CustomAccessibilityAction(move.label) {
                    send(move.action)
                    true
                }
            }
        },
        horizontalAlignment = Alignment.CenterHorizontally,
    ) {
        OneLine(screen.status, MaterialTheme.typography.titleMedium)
        OneLine(screen.detail, MaterialTheme.typography.bodyMedium, color = MaterialTheme.colorScheme.onSurfaceVariant)
    }
}
