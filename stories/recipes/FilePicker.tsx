import './recipe.css';

interface FilePickerProps {
  label: string;
  accept?: string;
  /** The name of the file in use. */
  chosen?: string;
  onChoose: (file: File) => void;
}

// The input is emptied, so that a corrected file can be chosen again. It would then say
// "No file chosen", so the class `picker` shows the label in its place.
export function FilePicker({ label, accept, chosen, onChoose }: FilePickerProps) {
  return (
    <label className="picker">
      <input
        type="file"
        accept={accept}
        onChange={({ target }) => {
          const file = target.files?.[0];
          target.value = '';
          if (file) onChoose(file);
        }}
      />
      <b>{label}</b> {chosen && <span>{chosen}</span>}
    </label>
  );
}
