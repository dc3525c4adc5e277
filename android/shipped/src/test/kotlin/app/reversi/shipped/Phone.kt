package app.reversi.shipped

import android.accessibilityservice.AccessibilityServiceInfo
import android.app.Activity
import android.app.Application
import android.app.Instrumentation
import android.content.ContextWrapper
import android.content.Intent
import android.os.Looper
import android.os.SystemClock
import android.view.MotionEvent
import android.view.View
import android.view.accessibility.AccessibilityManager
import org.robolectric.Robolectric
import org.robolectric.RuntimeEnvironment
import org.robolectric.Shadows.shadowOf
import org.robolectric.android.controller.ActivityController
import org.robolectric.shadows.ShadowChoreographer
import org.robolectric.shadows.ShadowDialog
import org.robolectric.util.ReflectionHelpers
import java.io.File
import java.time.Duration
import java.util.concurrent.atomic.AtomicReference
import kotlin.time.Duration.Companion.minutes
import kotlin.time.TimeSource

/** Long frames pass animations quickly. The core keeps real time, with its real pauses. */
private val FRAME = Duration.ofMillis(100)
private const val REST_MILLIS = 10L

/** Only turns a hang into a failure. */
private val PATIENCE = 2.minutes

/** Uses the installed app from outside, as a player does: it looks, touches and sends intents. */
class Phone : AutoCloseable {
    private val installed: Application = RuntimeEnvironment.getApplication()
    private var application = installed
    private val crash = AtomicReference<Throwable>()
    private val usualCrashHandler = Thread.getDefaultUncaughtExceptionHandler()
    private var controller: ActivityController<out Activity>

    init {
        Thread.setDefaultUncaughtExceptionHandler { _, failure -> crash.compareAndSet(null, failure) }
        shadowOf(installed.getSystemService(AccessibilityManager::class.java)).run {
            setEnabled(true)
            setEnabledAccessibilityServiceList(listOf(AccessibilityServiceInfo()))
        }
        ShadowChoreographer.setPaused(true)
        ShadowChoreographer.setFrameDelay(FRAME)
        controller = launch()
    }

    val labels get() = window.elements().map { it.label }

    /** Waits for a label that matches [pattern] from its start. */
    fun see(pattern: String): Element {
        val wanted = Regex(pattern)
        return waitFor("'$pattern'") { window.elements().find { wanted.matchesAt(it.label, 0) } }
    }

    /** Waits for the app to start another's activity. */
    fun nextRequest(): Intent = waitFor("a request to another app") { shadowOf(installed).nextStartedActivity }

    /** Touches what [see] finds, once it has stopped sliding into place. */
    fun touch(pattern: String) {
        var area = see(pattern).area
        do {
            val before = area
            repeat(2) { nextFrame() }
            area = see(pattern).area
        } while (area != before)
        val (left, top) = IntArray(2).also(window::getLocationOnScreen)
        for (action in listOf(MotionEvent.ACTION_DOWN, MotionEvent.ACTION_UP)) {
            finger(action, area.exactCenterX() - left, area.exactCenterY() - top)
        }
    }

    /** Drags a page up by a third of the window. The finger rests before it lifts, so the page does not fly on. */
    fun scrollDown() {
        val (x, third) = window.width / 2f to window.height / 3f
        finger(MotionEvent.ACTION_DOWN, x, 2 * third)
        for (y in listOf(1.5f * third, third, third, third)) {
            nextFrame()
            finger(MotionEvent.ACTION_MOVE, x, y)
        }
        finger(MotionEvent.ACTION_UP, x, third)
        nextFrame()
    }

    fun share(text: String) {
        controller.newIntent(Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, text))
    }

    /**
     * Leaves the app, and starts it on a new core with what was on disk as `onStop` returned. The old core cannot
     * be killed and still holds its folder, so the new one gets a copy in [newFiles].
     */
    fun relaunch(newFiles: File) {
        controller.pause().stop()
        application.filesDir.copyRecursively(newFiles)
        controller.destroy()
        val context = object : ContextWrapper(installed.baseContext) {
            override fun getFilesDir() = newFiles
        }
        application = Instrumentation.newApplication(installed.javaClass, context).apply { onCreate() }
        controller = launch()
    }

    override fun close() {
        controller.close()
        // Robolectric drops what is still queued, and Compose would wait for it all through the next test.
        repeat(2) { nextFrame() }
        Thread.setDefaultUncaughtExceptionHandler(usualCrashHandler)
    }

    private val window: View
        get() = (ShadowDialog.getLatestDialog()?.takeIf { it.isShowing }?.window ?: controller.get().window).decorView

    private fun finger(action: Int, x: Float, y: Float) {
        val time = SystemClock.uptimeMillis()
        window.dispatchTouchEvent(MotionEvent.obtain(time, time, action, x, y, 0))
    }

    private fun launch(): ActivityController<out Activity> {
        val intent = checkNotNull(installed.packageManager.getLaunchIntentForPackage(installed.packageName))
        val type = Class.forName(checkNotNull(intent.component).className).asSubclass(Activity::class.java)
        return Robolectric.buildActivity(type, intent).apply {
            ReflectionHelpers.setField(get(), "mApplication", application)
            setup()
            nextFrame()
            windowFocusChanged(true)
        }
    }

    private fun <T : Any> waitFor(what: String, look: () -> T?): T {
        val deadline = TimeSource.Monotonic.markNow() + PATIENCE
        while (deadline.hasNotPassedNow()) {
            nextFrame()
            look()?.let { return it }
            Thread.sleep(REST_MILLIS)
        }
        throw AssertionError("Waited in vain for $what. On show: $labels")
    }

    private fun nextFrame() {
        shadowOf(Looper.getMainLooper()).idleFor(FRAME)
        checkHasNotCrashed()
    }

    private fun checkHasNotCrashed() {
        crash.get()?.let { throw AssertionError("The app crashed", it) }
    }
}
