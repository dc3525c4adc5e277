package app.reversi.ui.board

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.PaddingValues
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.lazy.LazyColumn
import androidx.compose.foundation.lazy.LazyListState
import androidx.compose.material3.Icon
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Surface
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.drawWithContent
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.Brush
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import app.reversi.core.SceneBanner
import app.reversi.core.SceneBannerKind
import app.reversi.core.SceneIcon
import app.reversi.core.SceneRow
import app.reversi.ui.page.pageRows
import app.reversi.ui.theme.Icons
import app.reversi.ui.theme.LocalBannerTints
import app.reversi.ui.theme.Tint

private val RoomForGraphAndBanner = 200.dp

/** The banner and the rows under a board. It scrolls within the space it is given. */
@Composable
fun Panel(banner: SceneBanner?, rows: List<SceneRow>, list: LazyListState) {
    LaunchedEffect(banner) { if (banner != null) list.animateScrollToItem(0) }
    BoxWithConstraints {
        // Where both fit, a graph goes above the banner, whose changing height would move it under the finger.
        val hasRoom = maxHeight >= RoomForGraphAndBanner * LocalDensity.current.fontScale
        val (above, below) = rows.partition { hasRoom && it is SceneRow.Graph }
        LazyColumn(
            Modifier.fillMaxSize().fadeWhereMoreFollows(list, MaterialTheme.colorScheme.surface),
            list,
            PaddingValues(horizontal = 8.dp),
        ) {
            pageRows(above, isCompact = true)
            item { banner?.let { Banner(it) } }
            pageRows(below, isCompact = true)
        }
    }
}

@Composable
private fun Banner(banner: SceneBanner) {
    val colors = MaterialTheme.colorScheme
    val (tint, icon) = when (banner.kind) {
        SceneBannerKind.PASS -> LocalBannerTints.current.pass to Icons.Pass
        SceneBannerKind.COACH -> LocalBannerTints.current.coach to Icons.of(SceneIcon.HINT)
        SceneBannerKind.SUCCESS -> Tint(colors.primaryContainer, colors.onPrimaryContainer) to Icons.Success
        SceneBannerKind.SETBACK -> Tint(colors.errorContainer, colors.onErrorContainer) to Icons.Warning
        SceneBannerKind.OUTCOME -> Tint(colors.surfaceContainer, colors.onSurface) to Icons.Flag
    }
    Surface(
        Modifier.fillMaxWidth().padding(bottom = 6.dp).semantics(mergeDescendants = true) {},
        shape = MaterialTheme.shapes.large,
        color = tint.container,
        contentColor = tint.content,
    ) {
        Row(Modifier.padding(horizontal = 14.dp, vertical = 9.dp), Arrangement.spacedBy(10.dp)) {
            Icon(icon, null, Modifier.size(22.dp))
            Column {
                banner.title?.let { Text(it, style = MaterialTheme.typography.titleMedium) }
                Text(banner.body, style = MaterialTheme.typography.bodyMedium)
            }
        }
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
