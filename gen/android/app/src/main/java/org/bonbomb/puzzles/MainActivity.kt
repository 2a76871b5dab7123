package org.bonbomb.puzzles

import android.os.Bundle
import android.webkit.WebView
import androidx.activity.enableEdgeToEdge
import androidx.core.view.ViewCompat
import androidx.core.view.WindowInsetsCompat

class MainActivity : TauriActivity() {
  // Tauri listens for Back on the first activity only, and a new font or display size makes another.
  override val handleBackNavigation: Boolean = true

  override fun onWebViewCreate(webView: WebView) {
    super.onWebViewCreate(webView)
    webView.addJavascriptInterface(PageBridge(this), "android")
  }

  override fun onCreate(savedInstanceState: Bundle?) {
    enableEdgeToEdge()
    super.onCreate(savedInstanceState)

    // Older WebViews report no safe-area insets, so the padding is done here. The insets are
    // consumed, or newer ones would pad the page a second time.
    ViewCompat.setOnApplyWindowInsetsListener(findViewById(android.R.id.content)) { view, insets ->
      val unsafe = insets.getInsets(
        WindowInsetsCompat.Type.systemBars() or
          WindowInsetsCompat.Type.displayCutout() or
          WindowInsetsCompat.Type.ime()
      )
      view.setPadding(unsafe.left, unsafe.top, unsafe.right, unsafe.bottom)
      WindowInsetsCompat.CONSUMED
    }
  }
}
