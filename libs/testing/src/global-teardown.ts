import { sharedServices } from './shared-services';

export default async function stopServices(): Promise<void> {
  await Promise.all(sharedServices.splice(0).map((service) => service.stop()));
}
