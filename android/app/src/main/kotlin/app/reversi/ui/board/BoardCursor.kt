package app.reversi.ui.board

import androidx.compose.runtime.Stable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableIntStateOf
import androidx.compose.runtime.setValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.focus.FocusRequester
import androidx.compose.ui.focus.focusProperties
import androidx.compose.ui.focus.focusRequester
import androidx.compose.ui.input.key.Key
import androidx.compose.ui.semantics.CustomAccessibilityAction
import app.reversi.core.SceneBoard

/** The one square that can hold the focus, so that the board is a single Tab stop. Screen readers follow it. */
@Stable
class BoardCursor(start: Int) {
    private val requesters = List(SQUARES_ACROSS * SQUARES_ACROSS) { FocusRequester() }

    var index by mutableIntStateOf(start)
        private set

    fun Modifier.focusOf(square: Int): Modifier = focusRequester(requesters[square]).focusProperties {
        canFocus = square == index
    }

    /** Returns false for a key that is no arrow or that points off the board, so that the focus can leave. */
    fun step(key: Key): Boolean {
        val (right, down) = ARROWS[key] ?: return false
        val column = index % SQUARES_ACROSS + right
        val row = index / SQUARES_ACROSS + down
        return column in 0..<SQUARES_ACROSS && row in 0..<SQUARES_ACROSS && moveTo(row * SQUARES_ACROSS + column)
    }

    /** The screen-reader actions that go from [square] to the next and the previous legal move. */
    fun legalMoveActions(board: SceneBoard, square: Int): List<CustomAccessibilityAction> {
        val legal = board.squares.indices.filter { board.squares[it].legal != null && it != square }
        if (legal.isEmpty()) return emptyList()
        return listOf(
            CustomAccessibilityAction(board.nextLegalLabel) { moveTo(legal.find { it > square } ?: legal.first()) },
            CustomAccessibilityAction(board.previousLegalLabel) {
                moveTo(legal.findLast { it < square } ?: legal.last())
            },
        )
    }

    private fun moveTo(square: Int): Boolean {
        index = square
        return requesters[square].requestFocus()
    }

    private companion object {
        val ARROWS = mapOf(
            Key.DirectionLeft to (-1 to 0),
            Key.DirectionRight to (1 to 0),
            Key.DirectionUp to (0 to -1),
            Key.DirectionDown to (0 to 1),
        )
    }
}
