export function FilePicker({ label, take }: { label: string; take: (files: File[]) => void }) {
  return (
    <label class="button quiet">
      {label}
      <input
        class="unseen"
        type="file"
        multiple
        onChange={({ currentTarget }) => {
          take([...(currentTarget.files ?? [])]);
          // Or the same file could not be picked twice running.
          currentTarget.value = "";
        }}
      />
    </label>
  );
}
