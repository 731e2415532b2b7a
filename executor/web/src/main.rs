//! The tool behind `./run web` and `./run package web`.

use anyhow::{Context, Result};
use clap::Parser;
use std::{net::IpAddr, path::PathBuf};
use tokio::net::TcpListener;

#[derive(Parser)]
#[command(bin_name = "./run web")]
enum Command {
    /// Writes the page and its files to a folder, in place of what that holds.
    Pack { program: PathBuf, data: PathBuf, folder: PathBuf },
    /// Serves the game until it is stopped.
    Serve {
        folder: PathBuf,
        /// The port; 0 takes any that is free. Progress is kept for each address.
        #[arg(long, default_value_t = 8642)]
        port: u16,
        /// The address to listen on; 0.0.0.0 lets a phone on your network play.
        #[arg(long, default_value = "127.0.0.1")]
        host: IpAddr,
    },
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    match Command::parse() {
        Command::Pack { program, data, folder } => stormbow_web::pack(&program, &data, &folder),
        Command::Serve { folder, port, host } => {
            let listener = TcpListener::bind((host, port)).await;
            let listener = listener
                .context(format!("port {port} cannot be used; name another with --port"))?;
            println!("Play at http://{}/", listener.local_addr()?);
            Ok(axum::serve(listener, stormbow_web::site(&folder)).await?)
        }
    }
}
