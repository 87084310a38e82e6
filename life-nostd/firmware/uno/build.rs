//! Says why a debug build fails.

fn main() {
    if std::env::var("PROFILE").as_deref() == Ok("debug") {
        println!("cargo::warning=the program fits only when it is built with --release");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
