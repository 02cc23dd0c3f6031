//! Gives the Windows program its icon and version.

fn main() {
    println!("cargo::rerun-if-changed=icon.ico");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        let mut resources = winresource::WindowsResource::new();
        resources.set_icon("icon.ico").set("ProductName", "Plinkton").set("FileDescription", "Plinkton");
        // Not for the library, whose users have icons of their own.
        if let Err(cause) = resources.compile_for("plinkton") {
            println!("cargo::warning=the program gets no icon: {cause}");
        }
    }
}
