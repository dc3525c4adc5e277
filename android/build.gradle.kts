import org.gradle.api.tasks.testing.logging.TestExceptionFormat

plugins {
    alias(libs.plugins.android.application) apply false
    alias(libs.plugins.kotlin.compose) apply false
    alias(libs.plugins.kotlin.jvm) apply false
}

/** Gradle says nothing of the tests that pass. */
class TestSummary(private val task: String) : TestListener {
    override fun beforeSuite(suite: TestDescriptor) = Unit

    override fun beforeTest(test: TestDescriptor) = Unit

    override fun afterTest(test: TestDescriptor, result: TestResult) = Unit

    override fun afterSuite(suite: TestDescriptor, result: TestResult) {
        if (suite.parent == null) {
            println("$task: ${result.successfulTestCount} passed, ${result.failedTestCount} failed")
        }
    }
}

subprojects {
    tasks.withType<Test>().configureEach {
        // A run that reports nothing looks like a run that was skipped.
        outputs.upToDateWhen { false }
        addTestListener(TestSummary(path))
        testLogging {
            events("passed", "skipped", "failed")
            exceptionFormat = TestExceptionFormat.FULL
        }
    }
}
