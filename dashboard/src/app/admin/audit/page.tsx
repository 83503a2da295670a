import { AuditScreen } from '../../../features/admin/audit-screen';

export default function AuditPage() {
  return <AuditScreen />;
}
