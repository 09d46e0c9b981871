/** What Next.js costs by itself. */
export default function Page() {
  return <main>No maze</main>;
}
