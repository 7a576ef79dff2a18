import { stripe } from './stripe.js';

export async function amountsPaid(customer: string): Promise<number[]> {
  const invoices = await stripe.invoices.list({ customer, status: 'paid' });
  return invoices.data.map((invoice) => invoice.amount_paid);
}
