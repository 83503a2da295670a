import { PrintScreen } from '../../../../features/nights/print-screen';

export default function NightPrintPage() {
  return <PrintScreen />;
}
