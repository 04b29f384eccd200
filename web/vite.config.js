export default {
  // It works from any folder of any host.
  base: "./",
  build: { modulePreload: false, assetsInlineLimit: 0, chunkSizeWarningLimit: 700 },
  // A module worker cannot be made from a blob on a page that was opened from the disk.
  worker: { format: "iife" },
};
