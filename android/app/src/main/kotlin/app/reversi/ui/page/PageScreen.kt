package app.reversi.ui.page

import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.PaddingValues
import androidx.compose.foundation.layout.WindowInsets
import androidx.compose.foundation.layout.WindowInsetsSides
import androidx.compose.foundation.layout.asPaddingValues
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.only
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.safeDrawing
import androidx.compose.foundation.layout.windowInsetsPadding
import androidx.compose.foundation.lazy.LazyColumn
import androidx.compose.foundation.lazy.rememberLazyListState
import androidx.compose.runtime.Composable
import androidx.compose.runtime.key
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.coerceAtLeast
import androidx.compose.ui.unit.dp
import app.reversi.core.ScenePage
import app.reversi.ui.pageKeysScroll

private val GreatestWidth = 640.dp

/** A scrolling list of rows, kept to a readable width. It scrolls under the navigation bar. */
@Composable
fun PageScreen(page: ScenePage, topBar: @Composable () -> Unit, notice: @Composable () -> Unit) {
    val insets = WindowInsets.safeDrawing
    val bottom = insets.asPaddingValues().calculateBottomPadding()
    BoxWithConstraints(
        Modifier.windowInsetsPadding(insets.only(WindowInsetsSides.Horizontal + WindowInsetsSides.Top)),
    ) {
        val gutter = ((maxWidth - GreatestWidth) / 2).coerceAtLeast(0.dp)
        val list = key(page.pageNumber) { rememberLazyListState() }
        Column(Modifier.pageKeysScroll(list)) {
            Box(Modifier.padding(horizontal = gutter)) { topBar() }
            val padding = PaddingValues(gutter + 12.dp, 4.dp, gutter + 12.dp, bottom + 16.dp)
            LazyColumn(Modifier.fillMaxSize(), list, padding) { pageRows(page.rows, isCompact = false) }
        }
        Box(Modifier.align(Alignment.BottomCenter).padding(bottom = bottom + 8.dp)) { notice() }
    }
}
