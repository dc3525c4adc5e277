package app.reversi.ui.board

import androidx.compose.foundation.background
import androidx.compose.foundation.border
import androidx.compose.foundation.clickable
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.IntrinsicSize
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.selection.selectable
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.material3.Icon
import androidx.compose.material3.LocalContentColor
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Surface
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.graphics.vector.ImageVector
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.platform.LocalWindowInfo
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.disabled
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.semantics.stateDescription
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.text.style.TextDecoration
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.sp
import app.reversi.core.SceneBanner
import app.reversi.core.SceneBannerKind
import app.reversi.core.SceneControl
import app.reversi.core.SceneIcon
import app.reversi.core.SceneStepper
import app.reversi.ui.LocalSend
import app.reversi.ui.sender
import app.reversi.ui.theme.Icons
import app.reversi.ui.theme.LocalBannerTints
import app.reversi.ui.theme.Tint

private val ButtonSize = 40.dp
private val Pill = RoundedCornerShape(ButtonSize / 2)

/**
 * A pass, a hint or the coach's words, with the link and the line that go with them. A dense one puts its buttons
 * beside the title, and a roomy one has larger text.
 */
@Composable
fun Banner(banner: SceneBanner, isDense: Boolean, isRoomy: Boolean, modifier: Modifier) {
    val colors = MaterialTheme.colorScheme
    val (tint, icon) = when (banner.kind) {
        SceneBannerKind.PASS -> LocalBannerTints.current.pass to Icons.Pass
        SceneBannerKind.COACH -> LocalBannerTints.current.coach to Icons.of(SceneIcon.HINT)
        SceneBannerKind.SUCCESS -> Tint(colors.primaryContainer, colors.onPrimaryContainer) to Icons.Success
        SceneBannerKind.SETBACK -> Tint(colors.errorContainer, colors.onErrorContainer) to Icons.Warning
        SceneBannerKind.OUTCOME -> Tint(colors.surfaceContainer, colors.onSurface) to Icons.Flag
    }
    Surface(modifier.fillMaxWidth(), MaterialTheme.shapes.large, tint.container, tint.content) {
        val stepper = banner.stepper
        if (isDense && stepper != null && LocalDensity.current.fontScale <= 1.3f) {
            DenseExplanation(banner, stepper)
        } else {
            Column(Modifier.padding(horizontal = 12.dp, vertical = 8.dp), Arrangement.Center) {
                Words(banner, icon, isLarge = isRoomy && stepper == null)
                banner.link?.let { Link(it) }
                stepper?.let { Stepper(it, Modifier.padding(top = if (banner.link == null) 8.dp else 2.dp)) }
            }
        }
    }
}

/** All that is needed to follow the line comes first: the title, the step buttons and the text. */
@Composable
private fun DenseExplanation(banner: SceneBanner, stepper: SceneStepper) {
    val style = MaterialTheme.typography.bodyMedium.copy(lineHeight = 18.sp)
    Column(Modifier.padding(start = 10.dp, top = 3.dp, end = 6.dp, bottom = 4.dp), Arrangement.spacedBy(2.dp)) {
        Row(horizontalArrangement = Arrangement.spacedBy(10.dp), verticalAlignment = Alignment.CenterVertically) {
            Text(banner.title.orEmpty(), Modifier.weight(1f), fontWeight = FontWeight.Bold, style = style)
            for (control in listOf(stepper.back, stepper.forward)) StepButton(control, Modifier.height(30.dp))
        }
        Text(banner.body, style = style)
        LineChoice(stepper, Modifier, 30.dp)
        banner.link?.let { Link(it) }
    }
}

/** Under a title, the text takes the icon's width too. Where lines are short, the title is no larger than the text. */
@Composable
private fun Words(banner: SceneBanner, icon: ImageVector, isLarge: Boolean) {
    val type = MaterialTheme.typography
    val fontScale = LocalDensity.current.fontScale
    val isNarrow = LocalWindowInfo.current.containerDpSize.width < 340.dp * fontScale
    val bodyStyle = if (isLarge) type.bodyLarge else type.bodyMedium
    val titleStyle = when {
        isNarrow -> bodyStyle.copy(fontWeight = FontWeight.Bold)
        isLarge -> type.titleLarge
        else -> type.titleMedium
    }
    Column(Modifier.semantics(mergeDescendants = true) {}, Arrangement.spacedBy(if (isLarge) 6.dp else 0.dp)) {
        Row(horizontalArrangement = Arrangement.spacedBy(8.dp)) {
            val iconSize = if (isLarge) 26.dp else 22.dp
            if (fontScale <= 1.3f) Icon(icon, null, Modifier.size(if (isNarrow) 20.dp else iconSize))
            Text(banner.title ?: banner.body, style = if (banner.title == null) bodyStyle else titleStyle)
        }
        if (banner.title != null) Text(banner.body, style = bodyStyle)
    }
}

@Composable
private fun Link(link: SceneControl) {
    Row(
        Modifier.clickable(role = Role.Button, onClick = link.sender()).heightIn(min = 32.dp),
        Arrangement.spacedBy(8.dp),
        Alignment.CenterVertically,
    ) {
        link.icon?.let { Icon(Icons.of(it), null, Modifier.size(20.dp)) }
        Text(link.label, textDecoration = TextDecoration.Underline, style = MaterialTheme.typography.labelLarge)
    }
}

/** The choice of line, and the two buttons that step through it. Large text gives the choice a row of its own. */
@Composable
private fun Stepper(stepper: SceneStepper, modifier: Modifier) {
    val gap = Arrangement.spacedBy(6.dp)
    val buttons = @Composable { each: Modifier ->
        StepButton(stepper.back, each)
        StepButton(stepper.forward, each)
    }
    BoxWithConstraints(modifier) {
        if (maxWidth < 90.dp * stepper.options.size * LocalDensity.current.fontScale + 92.dp) {
            Column(verticalArrangement = gap) {
                LineChoice(stepper, Modifier)
                Row(horizontalArrangement = gap) { buttons(Modifier.weight(1f)) }
            }
        } else {
            Row(horizontalArrangement = gap) {
                LineChoice(stepper, Modifier.weight(1f))
                buttons(Modifier)
            }
        }
    }
}

@Composable
private fun LineChoice(stepper: SceneStepper, modifier: Modifier, height: Dp = ButtonSize) {
    val send = LocalSend.current
    val ink = LocalContentColor.current
    val colors = MaterialTheme.colorScheme
    BoxWithConstraints(modifier.border(1.dp, ink.copy(alpha = 0.35f), Pill)) {
        val isNarrow = maxWidth < 130.dp * stepper.options.size * LocalDensity.current.fontScale
        val style = with(MaterialTheme.typography) { if (isNarrow) labelMedium else labelLarge }
        Row(Modifier.height(IntrinsicSize.Min)) {
            for (option in stepper.options) {
                val chosen = Modifier.background(colors.surfaceContainer).border(1.5.dp, ink, Pill)
                Box(
                    Modifier
                        .weight(1f)
                        .clip(Pill)
                        .then(if (option.isSelected) chosen else Modifier)
                        .selectable(option.isSelected, role = Role.Tab) { send(option.action) }
                        .semantics { if (option.isSelected) stateDescription = stepper.spoken }
                        .heightIn(min = height)
                        .fillMaxHeight()
                        .padding(horizontal = 6.dp, vertical = 2.dp),
                    Alignment.Center,
                ) {
                    Text(option.label, textAlign = TextAlign.Center, style = style)
                }
            }
        }
    }
}

/** At the end of a line it only looks and sounds disabled, since a disabled button would drop the keyboard's focus. */
@Composable
private fun StepButton(control: SceneControl, modifier: Modifier) {
    val ink = LocalContentColor.current
    val send = control.sender()
    Box(
        modifier
            .size(ButtonSize)
            .clip(Pill)
            .background(if (control.isEnabled) ink else ink.copy(alpha = 0.1f))
            .clickable(role = Role.Button) { if (control.isEnabled) send() }
            .semantics { if (!control.isEnabled) disabled() },
        Alignment.Center,
    ) {
        val tint = if (control.isEnabled) MaterialTheme.colorScheme.surfaceContainer else ink.copy(alpha = 0.38f)
        control.icon?.let { Icon(Icons.of(it), control.label, tint = tint) }
    }
}
