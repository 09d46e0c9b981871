import { createRoot } from 'react-dom/client';
// The test copies the showcase's recipe here.
import { NotFound } from './NotFound';

createRoot(document.getElementById('root')).render(<NotFound />);
