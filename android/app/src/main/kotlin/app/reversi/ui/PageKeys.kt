package app.reversi.ui

import androidx.compose.foundation.gestures.animateScrollBy
import androidx.compose.foundation.lazy.LazyListState
import androidx.compose.runtime.Composable
import androidx.compose.runtime.rememberCoroutineScope
import androidx.compose.ui.Modifier
import androidx.compose.ui.input.key.Key
import androidx.compose.ui.input.key.KeyEventType
import androidx.compose.ui.input.key.key
import androidx.compose.ui.input.key.onKeyEvent
import androidx.compose.ui.input.key.type
import kotlinx.coroutines.launch

/** Page Up and Page Down scroll [list] wherever the focus is. Text takes no focus, so Tab would skip past it. */
@Composable
fun Modifier.pageKeysScroll(list: LazyListState): Modifier {
    val scope = rememberCoroutineScope()
    return onKeyEvent { event ->
        val pages = when (event.key) {
            Key.PageDown -> 0.8f
            Key.PageUp -> -0.8f
            else -> return@onKeyEvent false
        }
        if (event.type == KeyEventType.KeyDown) {
            scope.launch { list.animateScrollBy(pages * list.layoutInfo.viewportSize.height) }
        }
        true
    }
}
