//! Bounds well above real use. docs/hosts/hosting.md lists them.

#[derive(Clone, Copy, Debug)]
pub struct RouteLimits {
    /// Bytes in a WebSocket message or an ordinary request body.
    pub message_bytes: usize,
    /// Bytes in an uploaded file.
    pub upload_bytes: usize,
    /// Bytes in one line of a file of saved work.
    pub saved_work_bytes: usize,
    /// Tracks that one device has saved; and variants.
    pub device_designs: usize,
    /// Drafts that one device has never saved.
    pub device_drafts: usize,
    /// Bytes in a picture to trace, and in all of one device's.
    pub picture_bytes: usize,
    pub device_picture_bytes: usize,
    /// Playtests that are queued or running: of one device, and in all.
    pub device_playtests: usize,
    pub playtests: usize,
    /// Finished playtests that are kept for one device.
    pub device_reports: usize,
}

impl Default for RouteLimits {
    fn default() -> Self {
        Self {
            message_bytes: 64 << 10,
            upload_bytes: 16 << 20,
            saved_work_bytes: 32 << 20,
            device_designs: 200,
            device_drafts: 500,
            picture_bytes: 8 << 20,
            device_picture_bytes: 200 << 20,
            device_playtests: 2,
            playtests: 16,
            device_reports: 50,
        }
    }
}
