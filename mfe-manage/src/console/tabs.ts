import { lazyComponent } from '@tern/shared/runtime';
import type { ComponentType } from 'react';
import { DashboardTab } from '../dashboard/dashboard-tab';
import type { TabProps } from './tab-props';

export interface Tab {
  key: string;
  label: string;
  Body: ComponentType<TabProps>;
}

function tab(label: string, load: () => Promise<ComponentType<TabProps>>): Tab {
  return { key: label.toLowerCase(), label, Body: lazyComponent(load) };
}

export const TABS: readonly Tab[] = [
  { key: 'dashboard', label: 'Dashboard', Body: DashboardTab },
  tab('Parameters', async () => (await import('../parameters/parameters-tab')).ParametersTab),
  tab('Alerts', async () => (await import('../alerts/alerts-tab')).AlertsTab),
  tab('Deployments', async () => (await import('../deployments/deployments-tab')).DeploymentsTab),
  tab('Information', async () => (await import('../information/information-tab')).InformationTab),
  tab('Analytics', async () => (await import('../analytics/analytics-tab')).AnalyticsTab),
  tab('Data', async () => (await import('../data/data-tab')).DataTab),
];

export const ParameterPage = lazyComponent(
  async () => (await import('../parameters/parameter-page')).ParameterPage,
);
