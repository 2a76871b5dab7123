//! What WKWebView needs to behave as an app's window.

use objc2::msg_send;
use objc2::rc::Retained;
use objc2_ui_kit::{UIScrollView, UIScrollViewContentInsetAdjustmentBehavior, UIView};
use tauri::AppHandle;
use tauri::webview::PlatformWebview;

/// The page pads the safe area itself. If the scroll view did too, it would be padded twice.
#[expect(unsafe_code)]
pub fn adjust(_: AppHandle, webview: PlatformWebview) {
    // SAFETY: Tauri hands over a live WKWebView on the main thread, and each has a scroll view.
    let scroll_view: Retained<UIScrollView> =
        unsafe { msg_send![&*webview.inner().cast::<UIView>(), scrollView] };
    scroll_view
        .setContentInsetAdjustmentBehavior(UIScrollViewContentInsetAdjustmentBehavior::Never);
}
