package app.reversi.shipped

import android.graphics.Rect
import android.view.View
import android.view.ViewGroup
import android.view.accessibility.AccessibilityNodeInfo
import android.view.accessibility.AccessibilityNodeProvider
import org.robolectric.util.ReflectionHelpers
import org.robolectric.util.ReflectionHelpers.ClassParameter

/** Something on the screen, as a screen reader finds it. Shrinking renames every class, but none of this. */
class Element(val label: String, val area: Rect)

fun View.elements(): List<Element> {
    val provider = accessibilityNodeProvider
    return when {
        provider != null -> provider.elementsFrom(AccessibilityNodeProvider.HOST_VIEW_ID)
        this is ViewGroup -> (0..<childCount).flatMap { getChildAt(it).elements() }
        else -> emptyList()
    }
}

private fun AccessibilityNodeProvider.elementsFrom(id: Int): List<Element> {
    val node = createAccessibilityNodeInfo(id) ?: return emptyList()
    val label = (node.contentDescription ?: node.text)?.takeIf { node.isVisibleToUser }
    val element = label?.let { Element(it.toString(), Rect().also(node::getBoundsInScreen)) }
    return listOfNotNull(element) + (0..<node.childCount).flatMap { elementsFrom(node.virtualIdOfChild(it)) }
}

/** The public way to a child needs a connection to a real accessibility service. */
private fun AccessibilityNodeInfo.virtualIdOfChild(index: Int): Int {
    val id = ReflectionHelpers.callInstanceMethod<Long>(this, "getChildId", ClassParameter.from(Int::class.java, index))
    return (id shr Int.SIZE_BITS).toInt()
}
