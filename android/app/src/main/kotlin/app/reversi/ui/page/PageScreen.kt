package app.reversi.ui.page

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.PaddingValues
import androidx.compose.foundation.layout.WindowInsets
import androidx.compose.foundation.layout.WindowInsetsSides
import androidx.compose.foundation.layout.asPaddingValues
import androidx.compose.foundation.layout.fillMaxWidth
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
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.Density
import androidx.compose.ui.unit.coerceAtLeast
import androidx.compose.ui.unit.dp
import app.reversi.core.ScenePage
import app.reversi.core.SceneRow
import app.reversi.ui.pageKeysScroll

private val GreatestWidth = 640.dp

/** The height, at the usual text size, from which a footer's choices stay in view. */
private val RoomForPinnedChoices = 560.dp

/** A scrolling list of rows, kept to a readable width. It scrolls under the navigation bar. */
@Composable
fun PageScreen(page: ScenePage, topBar: @Composable () -> Unit, notice: @Composable () -> Unit) {
    val insets = WindowInsets.safeDrawing
    val bottom = insets.asPaddingValues().calculateBottomPadding()
    BoxWithConstraints(
        Modifier.windowInsetsPadding(insets.only(WindowInsetsSides.Horizontal + WindowInsetsSides.Top)),
    ) {
        val gutter = ((maxWidth - GreatestWidth) / 2).coerceAtLeast(0.dp)
        val margin = gutter + 12.dp
        val list = key(page.pageNumber) { rememberLazyListState() }
        // Choices rule what a tap on a link does, so where they cannot stay in view they come before the links.
        val (choices, ending) = page.footer.partition { it is SceneRow.Choice }
        val isPinned = choices.isNotEmpty() && maxHeight >= RoomForPinnedChoices * LocalDensity.current.fontScale
        Column(Modifier.pageKeysScroll(list)) {
            Box(Modifier.padding(horizontal = gutter)) { topBar() }
            LazyColumn(
                Modifier.weight(1f).fillMaxWidth(),
                list,
                PaddingValues(margin, 4.dp, margin, if (isPinned) 0.dp else bottom + 4.dp),
                verticalArrangement = if (ending.isEmpty()) Arrangement.Top else LastAtBottom,
            ) {
                val opening = if (choices.isEmpty()) emptyList() else page.rows.takeWhile { it !is SceneRow.Link }
                pageRows(opening, isCompact = false)
                if (choices.isNotEmpty()) item { if (!isPinned) Footer(choices) }
                pageRows(page.rows.drop(opening.size), isCompact = false)
                if (ending.isNotEmpty()) item { Footer(ending) }
            }
            if (isPinned) Footer(choices, Modifier.padding(margin, 8.dp, margin, bottom))
        }
        Box(Modifier.align(Alignment.BottomCenter).padding(bottom = bottom + 8.dp)) { notice() }
    }
}

@Composable
private fun Footer(rows: List<SceneRow>, modifier: Modifier = Modifier) {
    val gap = if (rows.first() is SceneRow.Choice) 2.dp else 10.dp
    Column(modifier.padding(bottom = 8.dp), Arrangement.spacedBy(gap)) {
        for (row in rows) {
            if (row is SceneRow.Choice) {
                Options(row.options, Modifier.semantics { contentDescription = row.label })
            } else {
                PageRowContent(row, Modifier.fillMaxWidth(), isCompact = false)
            }
        }
    }
}

/** Sends the last item down to the thumb, unless that would leave a gulf above it. */
private object LastAtBottom : Arrangement.Vertical {
    override fun Density.arrange(totalSize: Int, sizes: IntArray, outPositions: IntArray) {
        with(Arrangement.Top) { arrange(totalSize, sizes, outPositions) }
        val spare = totalSize - sizes.sum()
        if (sizes.isNotEmpty() && spare in 0..160.dp.roundToPx()) outPositions[sizes.lastIndex] += spare
    }
}
