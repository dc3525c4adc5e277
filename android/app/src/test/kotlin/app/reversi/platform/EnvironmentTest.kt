package app.reversi.platform

import android.content.Intent
import android.os.Vibrator
import androidx.compose.ui.test.assertIsDisplayed
import app.reversi.support.AppTest
import app.reversi.support.links
import app.reversi.support.named
import org.junit.After
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Test
import org.robolectric.RuntimeEnvironment
import org.robolectric.Shadows.shadowOf
import org.robolectric.shadows.ShadowLooper
import org.robolectric.shadows.ShadowToast
import java.util.TimeZone

private const val POLICY = "https://example.com/privacy"
private const val HOUR = 3600

/** What the core is told about the device and the build. */
class EnvironmentTest : AppTest() {
    private val usualZone = TimeZone.getDefault()

    @After
    fun restoreZone() = TimeZone.setDefault(usualZone)

    @Test
    fun `a new time zone, a new time and the passing of a minute each report the offset`() {
        launch()
        val changes = listOf(Intent.ACTION_TIMEZONE_CHANGED, Intent.ACTION_TIME_CHANGED, Intent.ACTION_TIME_TICK)
        for ((hours, change) in (3..5).zip(changes)) {
            changeZone("GMT+$hours", change)
            assertEquals(change, hours * HOUR, app.environments.last().utcOffsetSeconds)
        }
    }

    @Test
    fun `a journey in the background wakes nothing, and is reported on return`() {
        launch()
        controller.pause().stop()
        app.environments.clear()
        changeZone("GMT-7", Intent.ACTION_TIMEZONE_CHANGED)
        assertEquals(0, app.environments.size)
        controller.restart().resume()
        assertEquals(-7 * HOUR, app.environments.last().utcOffsetSeconds)
    }

    @Test
    fun `a new language is reported`() {
        launch()
        RuntimeEnvironment.setQualifiers("+pt-rBR")
        controller.configurationChange()
        assertEquals(listOf("pt-BR"), app.environments.last().languages)
    }

    @Test
    fun `the haptics switch shows only where there is a vibrator`() {
        launch("press Easy", "press Home", "press Settings")
        text("Haptics").assertIsDisplayed()

        shadowOf(app.getSystemService(Vibrator::class.java)).setHasVibrator(false)
        relaunchOnNewCore()
        play("press Home", "press Settings")
        text("Sound").assertIsDisplayed()
        assertFalse(isShown(named("Haptics")))
    }

    @Test
    fun `About has no privacy link unless the build has an address`() {
        openAbout()
        assertEquals(listOf("Open-source libraries"), scene.links.map { it.label })
    }

    @Test
    fun `the privacy link opens the browser`() {
        app.privacyPolicyUrl = POLICY
        openAbout()
        press("Privacy policy")
        val request = shadowOf(activity).nextStartedActivity
        assertEquals(Intent.ACTION_VIEW to POLICY, request.action to request.dataString)
    }

    @Test
    fun `with no browser, the privacy link shows the address`() {
        app.privacyPolicyUrl = POLICY
        openAbout()
        shadowOf(app).checkActivities(true)
        press("Privacy policy")
        assertEquals(POLICY, ShadowToast.getTextOfLatestToast())
    }

    private fun openAbout() = launch("press Home", "press About")

    private fun changeZone(zone: String, broadcast: String) {
        TimeZone.setDefault(TimeZone.getTimeZone(zone))
        app.sendBroadcast(Intent(broadcast))
        ShadowLooper.idleMainLooper()
    }
}
