package app.reversi.ui

import androidx.activity.BackEventCompat
import androidx.activity.compose.PredictiveBackHandler
import androidx.compose.animation.core.Animatable
import androidx.compose.animation.core.tween
import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.material3.MaterialTheme
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.SideEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.key
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.rememberCoroutineScope
import androidx.compose.runtime.saveable.rememberSaveableStateHolder
import androidx.compose.runtime.setValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.drawWithContent
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.GraphicsLayerScope
import androidx.compose.ui.graphics.graphicsLayer
import androidx.compose.ui.input.pointer.PointerEventPass
import androidx.compose.ui.input.pointer.pointerInput
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.paneTitle
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import app.reversi.core.SceneScreen
import app.reversi.core.UserAction
import kotlinx.coroutines.CancellationException
import kotlinx.coroutines.launch

private const val SLIDE_MILLIS = 240

/** A back gesture on one screen. It is kept after the finger lifts, so that the screen leaves from where it is. */
private class BackDrag(val screenId: ULong) {
    val progress = Animatable(0f)
    var direction = 1f
}

/** Shows the top screen, and a second one while a screen opens, closes or is dragged back. */
@Composable
fun ScreenStack(screens: List<SceneScreen>, content: @Composable (SceneScreen) -> Unit) {
    val top = screens.last()
    val savedStates = rememberSaveableStateHolder()
    var atRest by remember { mutableStateOf(screens) }
    val isSliding = atRest.last().id != top.id
    val isClosing = isSliding && atRest.any { it.id == top.id }
    val slide = remember(top.id) { Animatable(if (isSliding) 0f else 1f) }
    val drag = backDrag(top.id, canGoBack = screens.size > 1)

    SideEffect { if (!isSliding) atRest = screens }
    LaunchedEffect(top.id) {
        if (!isSliding) return@LaunchedEffect
        slide.animateTo(1f, tween(SLIDE_MILLIS))
        (atRest.map { it.id } - screens.map { it.id }.toSet()).forEach { savedStates.removeState(it.toLong()) }
        atRest = screens
    }

    val front = if (isClosing) atRest.last() else top
    val frontDrag = drag?.takeIf { it.screenId == front.id }
    val behind = when {
        isClosing -> top
        isSliding -> atRest.last()
        frontDrag != null -> screens.getOrNull(screens.size - 2)
        else -> null
    }
    val presence = { if (isClosing) 1f - slide.value else slide.value }

    Box(Modifier.fillMaxSize().background(MaterialTheme.colorScheme.surface)) {
        for (screen in listOfNotNull(behind, front)) {
            key(screen.id) {
                val motion = if (screen.id == front.id) {
                    Modifier.graphicsLayer { moveFront(presence(), frontDrag) }
                } else {
                    Modifier.dimmed(presence)
                }
                val access = if (screen.id == top.id) Modifier.semantics { paneTitle = screen.title } else Inert
                Box(motion.then(access)) {
                    savedStates.SaveableStateProvider(screen.id.toLong()) { content(screen) }
                }
            }
        }
    }
}

@Composable
private fun backDrag(topId: ULong, canGoBack: Boolean): BackDrag? {
    val send = LocalSend.current
    val scope = rememberCoroutineScope()
    var current by remember { mutableStateOf<BackDrag?>(null) }
    PredictiveBackHandler(canGoBack) { events ->
        val drag = BackDrag(topId)
        try {
            events.collect { event ->
                current = drag
                drag.direction = if (event.swipeEdge == BackEventCompat.EDGE_RIGHT) -1f else 1f
                drag.progress.snapTo(event.progress)
            }
            send(UserAction.CloseScreen(drag.screenId))
        } catch (cancelled: CancellationException) {
            scope.launch {
                drag.progress.animateTo(0f)
                if (current === drag) current = null
            }
            throw cancelled
        }
    }
    return current
}

private fun GraphicsLayerScope.moveFront(presence: Float, drag: BackDrag?) {
    val dragged = drag?.progress?.value ?: 0f
    alpha = presence
    scaleX = 1f - 0.15f * dragged
    scaleY = scaleX
    translationX = (drag?.direction ?: 1f) * size.width * (0.12f * (1f - presence) + 0.25f * dragged)
    shape = RoundedCornerShape(28.dp * (4 * dragged).coerceAtMost(1f))
    clip = dragged > 0f
}

private fun Modifier.dimmed(amount: () -> Float) = drawWithContent {
    drawContent()
    drawRect(Color.Black, alpha = 0.25f * amount())
}

/** A screen that is only seen in passing takes no touch and is not read out. */
private val Inert = Modifier.clearAndSetSemantics {}.pointerInput(Unit) {
    awaitPointerEventScope {
        while (true) awaitPointerEvent(PointerEventPass.Initial).changes.forEach { it.consume() }
    }
}
