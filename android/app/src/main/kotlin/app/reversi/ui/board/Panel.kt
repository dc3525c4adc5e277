package app.reversi.ui.board

import androidx.compose.foundation.layout.PaddingValues
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.lazy.LazyColumn
import androidx.compose.foundation.lazy.LazyListState
import androidx.compose.material3.MaterialTheme
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.drawWithContent
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.Brush
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.unit.dp
import app.reversi.core.SceneBanner
import app.reversi.core.SceneRow
import app.reversi.ui.page.pageRows

/** The banner and the rows under a board, then whatever else has no room of its own. It scrolls. */
@Composable
fun Panel(banner: SceneBanner?, rows: List<SceneRow>, list: LazyListState, overflow: @Composable () -> Unit) {
    // New words start at the top. A step through their line leaves the buttons under the finger.
    LaunchedEffect(banner?.title, banner?.body) { if (banner != null) list.animateScrollToItem(0) }
    LazyColumn(
        Modifier.fillMaxSize().fadeWhereMoreFollows(list, MaterialTheme.colorScheme.surface),
        list,
        PaddingValues(horizontal = 8.dp),
    ) {
        item { banner?.let { Banner(it) } }
        pageRows(rows, isCompact = true)
        item { overflow() }
    }
}

private fun Modifier.fadeWhereMoreFollows(list: LazyListState, background: Color) = drawWithContent {
    drawContent()
    if (list.canScrollForward) {
        val top = size.height - 16.dp.toPx()
        val fade = Brush.verticalGradient(listOf(background.copy(alpha = 0f), background), top, size.height)
        drawRect(fade, Offset(0f, top), Size(size.width, size.height - top))
    }
}
